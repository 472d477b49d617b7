// Holds the site's stand-ins for libsodium to published values.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importFromSite } from "./engine.mjs";

const { sodiumOver } = await importFromSite("worker/sodium.js");
const memory = Buffer.alloc(1024);
const sodium = sodiumOver((at, size) => new Uint8Array(memory.buffer, at, size));

test("a signature is checked as in test 2 of RFC 8032, and a weak or changed one is refused", () => {
  const key = "3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c";
  const signature =
    "92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da" +
    "085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00";
  const verdict = (signature, key, text) => {
    memory.write(signature + key + text, "hex");
    return sodium.crypto_sign_verify_detached(0, 96, 1n, 64);
  };
  assert.equal(verdict(signature, key, "72"), 0);
  assert.equal(verdict(signature, key, "73"), -1);
  assert.equal(verdict("ff".repeat(64), "ff".repeat(32), "72"), -1);
  // With the neutral point as the key, this would be a signature of any text.
  const neutral = "01".padEnd(64, "0");
  assert.equal(verdict(neutral.padEnd(128, "0"), neutral, "72"), -1);
});

test("hexadecimal is read in either case, and nothing else is", () => {
  const read = (hex) => (memory.write(hex, 100), sodium.sodium_hex2bin(0, 2, 100, 4));
  assert.equal(read("0aF3"), 0);
  assert.deepEqual([...memory.subarray(0, 2)], [0x0a, 0xf3]);
  for (const hex of ["0x12", "12 3", "-123", "12g4"]) assert.equal(read(hex), -1, hex);
});
