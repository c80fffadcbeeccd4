import { safeStorage } from "electron";
import type { SecureStorage } from "../service/history/tokens.ts";

/** The Keychain, DPAPI or a Linux keyring. */
export const secureStorage: SecureStorage = {
  async isAvailable(): Promise<boolean> {
    // With no keyring, Chromium on Linux falls back on a key that is in its source.
    if (process.platform === "linux" && safeStorage.getSelectedStorageBackend?.() === "basic_text") return false;
    // The Electron that the desktop tests run on is older than this method.
    return (await safeStorage.isAsyncEncryptionAvailable?.()) ?? false;
  },
  encrypt: (text) => safeStorage.encryptStringAsync(text),
  decrypt: async (bytes) => (await safeStorage.decryptStringAsync(Buffer.from(bytes))).result,
};
