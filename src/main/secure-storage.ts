import { safeStorage } from "electron";
import type { SecureStorage } from "../service/history/tokens.ts";

/** The Keychain, DPAPI or a Linux keyring. With no keyring, Chromium falls back on a key that is in its source. */
export const secureStorage: SecureStorage = {
  isAvailable: () =>
    safeStorage.isEncryptionAvailable() &&
    (process.platform !== "linux" || safeStorage.getSelectedStorageBackend?.() !== "basic_text"),
  encrypt: (text) => safeStorage.encryptString(text),
  decrypt: (bytes) => safeStorage.decryptString(Buffer.from(bytes)),
};
