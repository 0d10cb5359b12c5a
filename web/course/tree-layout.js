// A figure's tree is laid out whole and has no camera, so a node never moves once it is drawn.

/**
 * Leaves take a column each, and a parent stands over the middle of its own. Parents come before children.
 * @param {number[]} parent @param {number} root That of one round of the search.
 */
export function layOut(parent, root) {
  const nextRoot = parent.findIndex((above, node) => node > root && above < 0);
  const nodes = [...parent.keys()].slice(root, nextRoot < 0 ? undefined : nextRoot);
  const zeros = () => parent.map(() => 0);
  const [leaves, depth, firstFree, middle] = [zeros(), zeros(), zeros(), zeros()];
  for (const node of [...nodes].reverse()) {
    leaves[node] ||= 1;
    if (node !== root) leaves[parent[node]] += leaves[node];
  }
  for (const node of nodes) {
    if (node !== root) {
      depth[node] = depth[parent[node]] + 1;
      firstFree[node] = firstFree[parent[node]];
      firstFree[parent[node]] += leaves[node];
    }
    middle[node] = firstFree[node] + leaves[node] / 2;
  }
  return { depth, middle, columns: leaves[root], rows: Math.max(...depth) + 1 };
}
