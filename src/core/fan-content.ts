/** Wizards' Fan Content Policy sets these words. */
export const FAN_CONTENT_NOTICE =
  "Foretell is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. " +
  "Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.";
