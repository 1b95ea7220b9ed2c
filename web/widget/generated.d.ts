/** Made by web/bundle.mjs. */
declare module "pipwise-web:widget-styles" {
  /** widget.css with all that it imports. */
  const styles: string;
  export default styles;
}
