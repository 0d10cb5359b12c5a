// Runs before a page's or a worker's own code, to add up every WebAssembly memory that is still alive.
{
  const memories = [];
  const note = (...values) => {
    for (const value of values) if (value instanceof Memory) memories.push(new WeakRef(value));
  };
  const { Memory } = WebAssembly;
  for (const name of ["Memory", "Instance"]) {
    WebAssembly[name] = new Proxy(WebAssembly[name], {
      construct(type, parts) {
        const made = new type(...parts);
        note(made, ...Object.values(made.exports ?? {}));
        return made;
      },
    });
  }
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await instantiate(...parts);
      note(...Object.values((made.instance ?? made).exports));
      return made;
    };
  }
  self.memoryBytes = () =>
    [...new Set(memories.map((memory) => memory.deref()))].reduce(
      (sum, memory) => sum + (memory?.buffer.byteLength ?? 0),
      0,
    );
}
