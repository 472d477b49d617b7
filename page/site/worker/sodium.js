// The functions of libsodium that the engine calls, with libsodium's own arguments. Debian has no build of it for
// WebAssembly, and a log needs only BLAKE2b and a check of signatures.

import { ed25519 } from "@noble/curves/ed25519";
import { equalBytes } from "@noble/curves/utils";
import { blake2b } from "@noble/hashes/blake2";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils";

const DONE = 0;
const FAILED = -1;

/** @param {(at: number, size: number) => Uint8Array<ArrayBuffer>} bytes a view of the engine's memory */
export const sodiumOver = (bytes) => ({
  sodium_init: () => DONE,

  /** @param {number} at @param {number} size */
  randombytes_buf: (at, size) => void crypto.getRandomValues(bytes(at, size)),

  /**
   * @param {number} hash @param {number} dkLen @param {number} text @param {bigint} size
   * @param {number} key @param {number} keySize
   */
  crypto_generichash(hash, dkLen, text, size, key, keySize) {
    const options = keySize > 0 ? { dkLen, key: bytes(key, keySize) } : { dkLen };
    bytes(hash, dkLen).set(blake2b(bytes(text, Number(size)), options));
    return DONE;
  },

  /** @param {number} left @param {number} right */
  crypto_verify_32: (left, right) => (equalBytes(bytes(left, 32), bytes(right, 32)) ? DONE : FAILED),

  /** @param {number} signature @param {number} text @param {bigint} size @param {number} key */
  crypto_sign_verify_detached(signature, text, size, key) {
    // Without `zip215` it refuses weak keys and odd encodings, as libsodium does.
    const isSigned = ed25519.verify(bytes(signature, 64), bytes(text, Number(size)), bytes(key, 32), { zip215: false });
    return isSigned ? DONE : FAILED;
  },

  /** @param {number} hex @param {number} room @param {number} from @param {number} size */
  sodium_bin2hex(hex, room, from, size) {
    new TextEncoder().encodeInto(`${bytesToHex(bytes(from, size))}\0`, bytes(hex, room));
    return hex;
  },

  /** @param {number} to @param {number} room @param {number} hex @param {number} size */
  sodium_hex2bin(to, room, hex, size) {
    try {
      bytes(to, room).set(hexToBytes(String.fromCharCode(...bytes(hex, size))));
      return DONE;
    } catch {
      return FAILED;
    }
  },
});
