// Starts a module as SIMD WebAssembly, or as plain JavaScript where that can't run.

/** `Uint8Array.from` would take several times as long. */
export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export async function instantiate<Imports extends WebAssembly.ModuleImports, Exports>(
  packedWasm: string,
  imports: Imports,
  loadPlain: () => Promise<(imports: Imports) => Exports>,
): Promise<Exports> {
  try {
    // This must throw first: without WebAssembly, Node's `Response` ends the process.
    const start = WebAssembly.instantiate;
    const code = new Response(bytesOfBase64(packedWasm)).body?.pipeThrough(new DecompressionStream("deflate"));
    const { instance } = await start(await new Response(code).arrayBuffer(), { env: imports });
    return instance.exports as Exports;
  } catch {
    // A browser that is too old for any of that, and a policy that forbids compiling, end here.
    return (await loadPlain())(imports);
  }
}
