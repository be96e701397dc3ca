// The package's declaration files.
import { relative } from "node:path";
import ts from "typescript";
import { MODULES } from "./outputs";

/** `make lint` does the checking, so the build needn't wait for it. */
const OVERRIDES = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, types: [] };

const RELATIVE_IMPORT = /(from |import\()"(\.[^"]*)"/g;

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd());
  return { ...options, ...OVERRIDES, rootDir: "web", outDir: "dist/types" };
}

/** Writes the types that the entry points reach. Imports get their full file names, which Node's resolution needs. */
function writeTypes(entries: readonly string[]): void {
  const options = compilerOptions();
  const program = ts.createProgram(entries, options);
  const files = new Set(entries.map((entry) => ts.sys.resolvePath(entry)));
  for (const file of files) {
    const fullName = (_: string, keyword: string, name: string): string => {
      const target = ts.resolveModuleName(name, file, options, ts.sys).resolvedModule?.resolvedFileName;
      if (!target) throw new Error(`${relative(".", file)} imports ${name}, which can't be found`);
      files.add(target);
      return `${keyword}"${name}${/\/index\.tsx?$/.test(target) && !name.endsWith("/index") ? "/index" : ""}.js"`;
    };
    const write = (path: string, text: string) => ts.sys.writeFile(path, text.replace(RELATIVE_IMPORT, fullName));
    const source = program.getSourceFile(file);
    if (source?.isDeclarationFile) write(`dist/types/${relative("web", file)}`, source.text);
    else program.emit(source, write);
  }
}

writeTypes(Object.values(MODULES));
