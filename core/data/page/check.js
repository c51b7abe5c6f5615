// Checks the dice that this page shows, as `nightpost verify` would. It reads the text on the page, and nothing else.
"use strict";

// A page that a phone opens from its downloads is given no `crypto.subtle`, so SHA-256 is here.
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const ROUNDS = primes.map((prime) => fraction(Math.cbrt(prime)));
const turned = (word, by) => (word >>> by) | (word << (32 - by));

function sha256(bytes) {
  const padded = new Uint8Array((((bytes.length + 8) >> 6) + 1) * 64), view = new DataView(padded.buffer);
  padded.set([...bytes, 128]);
  view.setUint32(padded.length - 4, bytes.length * 8);
  let state = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let start = 0; start < padded.length; start += 64) {
    const w = [];
    let [a, b, c, d, e, f, g, h] = state;
    for (let i = 0; i < 64; i++) {
      const x = w[i - 15], y = w[i - 2];
      w[i] = i < 16 ? view.getInt32(start + 4 * i)
        : (w[i - 16] + (turned(x, 7) ^ turned(x, 18) ^ (x >>> 3)) + w[i - 7] + (turned(y, 17) ^ turned(y, 19) ^ (y >>> 10))) | 0;
      const first = h + (turned(e, 6) ^ turned(e, 11) ^ turned(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + w[i];
      const second = (turned(a, 2) ^ turned(a, 13) ^ turned(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, i) => (word + state[i]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((by) => (word >>> by) & 255));
}

const bytesOf = (text) => [...new TextEncoder().encode(text)];
const hashOf = (text) => sha256(bytesOf(text)).map((byte) => byte.toString(16).padStart(2, "0")).join("");

function hmac(secret, text) {
  const key = secret.length > 64 ? sha256(bytesOf(secret)) : bytesOf(secret);
  const masked = (mask) => Array.from({ length: 64 }, (_, i) => key[i] ^ mask);
  return sha256([...masked(0x5c), ...sha256([...masked(0x36), ...bytesOf(text)])]);
}

function draw(secret, address, count, sides) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    const fair = hmac(secret, `v1|${address}|${block}`).filter((byte) => byte < 256 - (256 % sides));
    faces.push(...fair.map((byte) => (byte % sides) + 1));
  }
  return faces.slice(0, count);
}

const all = (name, text) => [...text.matchAll(new RegExp(GIVEN.patterns[name], "g"))];
const first = (name, text) => all(name, text)[0];

function added(sum) {
  const pieces = (/^[-+] /.test(sum) ? sum : `+ ${sum}`).split(new RegExp(GIVEN.patterns.SIGN));
  let total = 0;
  for (let i = 1; i < pieces.length; i += 2) {
    const term = first("TERM", pieces[i + 1]);
    total += term ? Number(pieces[i] + (term[1] ?? term[2])) : NaN;
  }
  return total;
}

function addsUp(lead, faces, tail, kind) {
  const pool = all("POOL", lead).pop(), outcome = first("OUTCOME", tail);
  if (!pool || !outcome || !(outcome[1] || outcome[0].startsWith(`→ ${GIVEN.botch}`))) return false;
  const size = added(pool[1]), against = Number(pool[2]), shown = outcome[1] === undefined ? null : Number(outcome[1]);
  if (!pool[2]) return faces.length === 1 && shown === faces[0] + size;
  if (pool[3] && against !== Math.min(10, Math.max(2, added(pool[3])))) return false;
  const has = (way) => tail.split("(")[0].includes(GIVEN.ways[way]), count = (dice, test) => dice.filter(test).length;
  const tens = count(faces, (face) => face === 10), botches = !GIVEN.neverBotch.includes(kind);
  const hits = count(faces, (face) => face >= against) + tens * has("twice"), free = outcome[2] ? added(outcome[2]) : 0;
  const ones = botches || has("ones") ? count(faces.slice(0, size), (face) => face === 1) : 0;
  if (faces.length !== size + tens * has("again")) return false;
  if (botches && !free && ones > hits) return shown === null || (shown === 0 && hits > 0);
  return shown === Math.max(0, hits - ones) + free;
}

function holds(roll, post) {
  const [, shown, tail, , , clock, place, count, early] = roll.found;
  const address = [clock, early && !post.worded ? "" : post.words, ...place.split("/")].join("|");
  const kind = place.split("/").find((piece) => /^[a-z]+$/.test(piece)), isSign = !/^\d/.test(shown);
  const repeated = post.made.has(`${clock}/${place}`) && !(isSign && kind === "attack");
  const counted = first("COUNTED", place), before = counted && `${clock}/${counted[1]}/n${counted[2] - 1}/${counted[3]}`;
  post.made.add(`${clock}/${place}`);
  post.worded ||= !early;
  if (repeated || (post.strict && !(counted && (counted[2] === "1" || post.places.has(before))))) return false;
  if (isSign) {
    const total = first("TOTAL", tail), due = GIVEN.signs[draw(post.secret, address, 1, 3)[0] - 1];
    return due.includes(shown) && (!total || added(total[1]) === Number(total[2]));
  }
  const faces = draw(post.secret, address, Number(count), 10);
  return faces.join(" ") === shown && addsUp(roll.found.input.slice(0, roll.found.index), faces, tail, kind);
}

// `lines` are the texts of the rolls. Gives what is wrong, by stamp, and whether each stamped line is right.
function check(lines, proofs) {
  const texts = lines.map((line) => line.replace(/\s+/g, " ").replace(/−/g, "-"));
  const rolls = texts.map((text, line) => ({ line, found: first("ROLL", text) })).filter((roll) => roll.found);
  const seals = new Map(all("SEAL", proofs).map(([, number, hash]) => [number, hash]));
  const strict = new Set(all("STRICT", proofs).map(([, number]) => number));
  const faults = [], verdicts = new Map(rolls.map((roll) => [roll.line, false]));
  for (const [, number, secret, count, words = ""] of all("SECRET", proofs)) {
    const own = rolls.filter((roll) => roll.found[3] === number).sort((a, b) => a.found[4] - b.found[4]);
    const places = new Set(own.map((roll) => `${roll.found[5]}/${roll.found[6]}`));
    const post = { secret, words, places, strict: strict.has(number), made: new Set(), worded: false };
    const whole = own.length === Number(count) && own.every((roll, at) => Number(roll.found[4]) === at + 1);
    const sealed = seals.get(number) === hashOf(secret);
    if (!whole || !sealed) faults.push(`#${number}`);
    if (sealed) for (const roll of own) verdicts.set(roll.line, holds(roll, post));
  }
  faults.push(...rolls.filter((roll) => !verdicts.get(roll.line)).map(({ found }) => `#${found[3]}.${found[4]}`));
  return { faults, verdicts };
}

if (typeof document !== "undefined") {
  const lines = [...document.querySelectorAll(".rolls p")], verdict = document.getElementById("verdict");
  const { faults, verdicts } = check(lines.map((line) => line.textContent), document.getElementById("proofs").textContent);
  for (const [line, right] of verdicts) {
    lines[line].className = right ? "right" : "wrong";
    lines[line].parentElement.open ||= !right;
  }
  const [said, rolls] = faults.length ? [GIVEN.faulty, faults.join(", ")] : [GIVEN.checked, verdicts.size];
  verdict.textContent = (faults.length ? "✕ " : "✓ ") + said.replace("{rolls}", rolls);
  verdict.className = faults.length ? "wrong" : "right";
}
