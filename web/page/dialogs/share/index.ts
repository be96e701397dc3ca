export { WalkthroughExport } from "./places";
