import type { BuildOptions } from "esbuild";

/** The oldest browsers that the bundles' syntax allows. */
const TARGET = ["chrome88", "firefox90", "safari15", "node18"];

export const COMMON_OPTIONS: BuildOptions = { bundle: true, minify: true, target: TARGET, logLevel: "warning" };

/** For code whose classes and stack traces people see. `keepNames` would cost a call for each closure that is made. */
export const WITH_NAMES: BuildOptions = {
  ...COMMON_OPTIONS,
  minify: false,
  minifySyntax: true,
  minifyWhitespace: true,
};
