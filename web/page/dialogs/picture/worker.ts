// The entry point of dist/page-scan.js, a worker. It answers null if the reader can't run there.
import { scanHere } from "./scan-here";

self.onmessage = async ({ data }) => postMessage(await scanHere(data).catch(() => null));
