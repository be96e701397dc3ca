// The entry point of dist/page-scan.js, a worker. It answers null if the reader can't run there.
import { scanHere } from "./reader";

self.onmessage = async ({ data }) => postMessage(await scanHere(data).catch(() => null));
