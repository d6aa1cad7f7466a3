/** The node that the author has picked on the map. A new object for each pick, which brings it into view. */
export interface Selection {
  code: string;
  node: string;
}
