/** `ajv_lines.ts VALIDATOR LOG`: checks each line with ajv's standalone code, and prints how many fit. Lines must be under 1 MiB. */
const [validator, log] = Deno.args;
const validate: (value: unknown) => boolean = (await import(validator)).default;
const file = Deno.openSync(log);
const buffer = new Uint8Array(1 << 20);
const decoder = new TextDecoder();
let [held, ok] = [0, 0];
for (let length; (length = file.readSync(buffer.subarray(held))) !== null;) {
  const end = buffer.lastIndexOf(0x0a, held + length - 1) + 1;
  if (end === 0) throw new Error("A line is longer than the buffer.");
  for (const line of decoder.decode(buffer.subarray(0, end)).split("\n")) if (line && validate(JSON.parse(line))) ok++;
  buffer.copyWithin(0, end, held + length);
  held += length - end;
}
console.log(JSON.stringify({ ok }));
