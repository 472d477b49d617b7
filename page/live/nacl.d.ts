// The part of TweetNaCl.js that the page uses. The build takes the library itself from the system.

export {};

declare global {
  const nacl: {
    box: {
      nonceLength: number;
      keyPair(): { publicKey: Uint8Array<ArrayBuffer>; secretKey: Uint8Array };
      before(theirKey: Uint8Array, secretKey: Uint8Array): Uint8Array;
      after(contents: Uint8Array, nonce: Uint8Array, sharedKey: Uint8Array): Uint8Array;
      open: { after(box: Uint8Array, nonce: Uint8Array, sharedKey: Uint8Array): Uint8Array | null };
    };
  };
}
