/** Made by `scripts/message-files.ts`. */
declare module 'virtual:message-files' {
  const addressByLanguage: Readonly<Record<string, string>>;
  export default addressByLanguage;
}
