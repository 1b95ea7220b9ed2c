declare module "*.svg" {
  /** A data URL. */
  const address: string;
  export default address;
}
