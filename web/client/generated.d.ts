/** Made by web/build.mjs. */
declare module "pipwise-web:worker" {
  /** worker.ts, bundled as a classic script. */
  const script: string;
  export default script;
}
