/** A native library needs permissions that `validate` gives up, so it loads on first use. */
export async function loadSharp(): Promise<typeof import("sharp").default> {
  return (await import("sharp")).default;
}
