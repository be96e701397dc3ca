/** The text of another file of dist/. A page on file:// can't fetch one, to put in a download. */
declare module "text:*" {
  const text: string;
  export default text;
}
