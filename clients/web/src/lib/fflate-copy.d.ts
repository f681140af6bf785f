// A module is in one chunk only, and every page loads fflate. The query makes a second module of
// it, so that no page loads the zip code until it opens or makes one.
declare module "fflate?zip" {
  export * from "fflate";
}
