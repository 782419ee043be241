const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const cells = [...require("fs").readFileSync(path).toString().replace(/\s/g, "")];

const crosses = (a, b) => a >> 2 === b >> 2 || a % 4 === b % 4;
const turns = [...cells.keys()].filter(
  (a) => cells.filter((handle, b) => handle === "+" && crosses(a, b)).length % 2,
);
console.log([turns.length, ...turns.map((cell) => `${(cell >> 2) + 1} ${(cell % 4) + 1}`)].join("\n"));
