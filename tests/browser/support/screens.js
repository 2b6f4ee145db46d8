// Every screen of the page, for the checks that hold on all of them.
import { hasNtfy } from "./relay.js";

const WON = "moves=a1b1a2b2a3";
const GOMOKU = "board=15x15&moves=h8h9i8i9j8a1k8g8l8";
const ADD_FIVE = Array(5).fill(["Add", "Done"]).flat();
const cell = (name) => `[data-cell=${name}]`;
export const LONG_NAME = "W".repeat(24);
// These are from someone with that name: to play live, and by link with a first move.
const LIVE_INVITATION =
  "moves-in-room=IkmnWfVK9fSVnDggJe_iTA.NB4nzOA3quZIDoQUPctnvpkBkrvrZzGvAGmC8tWKPgvjRubqs15Vm2ByUR5SyIgPgqajI34i8SOIuWatUJWaH633-9PzcJHdEJVBkidD6u0F0pYAVby-34I6e9eJ.v1";
const LINK_INVITATION =
  "moves-in-room=TwdwfzeEWynTNYo7682MWg.Yj2av-f1j9oopyBBwZZ90-xnl6hyeWqxprKSoEBeBU5uJC_qF_UpNdpj30hMyuQSp171te2ZO8ZIuPi9w2P33ZFpSMnuCJz9LILWd_jmystAs6u0zcxSoZuiPsKKUjcdgeo.v1";

/** Each is a link, then the steps that lead to it: a selector, or the words on a button or label. */
export const SCREENS = {
  first: ["board=3x3"],
  computer: ["board=9x9&moves=e5d4&o=beginner"],
  refusal: ["moves=a1a1"],
  won: [WON],
  finish: [WON, "Finish"],
  hint: ["moves=a1b2a2", "Hint", "[data-hint]"],
  review: [WON, "Review", "Next move"],
  mistake: [WON, "Review", ".strip"],
  practice: [WON, "Review", "Try from here"],
  puzzle: ["moves=a1b1b2c3&puzzle=2", ".lesson-title"],
  why: [WON, "Review", "Show why", ".cell.danger"],
  story: ["rule=gravity&moves=a1g1b1g2c1g3a2f1a3f2a4", "Review", ".strip"],
  learn: ["board=3x3", "New game", ...["a1", "b2", "a2", "c3", "b1", "a3", "c2", "c1"].map(cell), "Learn", ".own-mistakes .picture"],
  learnGomoku: [GOMOKU, "Learn"],
  lesson: ["rule=gravity", "Learn", "[data-lesson=gravity-odd-even]"],
  lessonTask: ["rule=ultimate", "Learn", "[data-lesson=ultimate-small-board]", "Next", "Now you try"],
  games: [WON, "[data-games]"],
  how: [WON, "[data-games]", "How to play Gomoku"],
  custom: [WON, "[data-games]", "[data-game=custom]"],
  past: [WON, "Past games"],
  deleted: [WON, "Review", "Study", "Done", "Past games", ".delete", ".deleted"],
  paste: [WON, "Past games", "Paste a game", "Open"],
  person: ["board=3x3", ".player.first", "Add"],
  people: ["board=3x3", ".player.first", "Remove someone"],
  keys: ["board=3x3", "Settings", "Keys"],
  levels: ["o=easy", ".player.second"],
  match: ["board=3x3", ".match", "First to 5"],
  link: [`gid=1&side=x&by=2&name=${LONG_NAME}&moves=b2&end=1`, "[data-cell=a1]"],
  roomByLink: [LINK_INVITATION, "[data-cell=a1]"],
  room: [LINK_INVITATION, ".player.second"],
  profile: [LINK_INVITATION, ".player.first"],
  reactions: [LINK_INVITATION, "React"],
  roomResigned: [LINK_INVITATION, ".match", "Resign", "Resign"],
  join: [LIVE_INVITATION, ".meeting"],
  farAway: [WON, "Far away"],
  leaveRoom: [WON, "Far away", "Leave this room"],
  ...(hasNtfy && { invitation: [WON, "Far away", "Play live", "[data-invitation]"], roomLive: [WON, "Far away", "Play live", "Close", "[data-cell=b2]"] }),
  settings: [GOMOKU, "Settings", "Move numbers on stones"],
  gomoku: [GOMOKU],
  vanishing: ["rule=vanishing&moves=a3b3b2c1a1a2", "[data-cell=a3]"],
  gravity: ["rule=gravity&moves=d1e1e2f1", "Hint", "[data-hint]"],
  ultimate: ["rule=ultimate&moves=e4e2e6e8e5d1b2f3g8", "[data-cell=i9]"],
  howUltimate: [WON, "[data-games]", "How to play Ultimate"],
  study: [WON, "Review", "Next move", "Study", "To the start", "[data-cell=b2]", ".candidates li"],
  studyFiles: [WON, "Review", "Study", "File"],
  annotate: [WON, "Review", "Study", "To the start", "[data-cell=b2]", "Annotate"],
  labels: [GOMOKU, "Review", "Study", "Annotate", "A B", "[data-cell=c3]", "[data-cell=h8]"],
  clocks: ["moves=b2a1", ".match", "Per game", "A different time for each player"],
  timed: ["board=3x3&o=beginner", "[data-cell=b2]", "Pause"],
  resign: ["moves=b2a1", ".match", "Off", "Resign"],
  drawOffer: ["moves=b2a1", ".match", "Offer a draw"],
  resigned: ["moves=b2a1c3&result=1-0"],
  leaveGame: ["board=9x9&moves=a1a2c1c2e1e2g1g2i1i2", "New game"],
  playFromHere: [WON, "Review", "Study", "To the start", "Play from here"],
  setUp: [GOMOKU, "Past games", "Set up a position"],
  renju: ["rule=renju&moves=g8a1i8a3h7a5h9a7", "[data-cell=h8]"],
  gomokuRules: [WON, "[data-games]", "Gomoku rules", "Renju", "Swap2 opening"],
  swap2: [WON, "[data-games]", "[data-game=gomoku]", "[data-cell=h8]", "[data-cell=a1]", "[data-cell=i8]"],
  language: [WON, "Settings", "Language"],
  buddy: ["board=3x3", "[data-games]", "[data-game=classic]", ".player.second", "Buddy"],
  animals: ["rule=gravity&moves=d1e1e2", "Settings", "Animals as marks", "Close"],
  redo: ["moves=b2a1", "Undo"],
  helper: ["moves=a1b2a2", ".match", ".sheet-body > .switches label:nth-child(2)", "Close", "[data-cell=c3]"],
  groupStart: ["board=3x3", ".match", "Three or more"],
  groupWon: ["board=3x3", ".match", "Three or more", ...ADD_FIVE, ".formats button:last-child", ...["a1", "b1", "a2", "a3", "b2", "c2", "c3"].map(cell)],
  groupTable: ["board=3x3", ".player.first", "Three or more", ".group-table"],
  table: ["board=3x3", ".player.first", "Three or more", "Back to two players", ".match", "Table mode: face to face", "Close", "Settings", "Show move values", "Close", ".value"],
};

/** Runs in the page. Takes one step, and returns whether it could. */
export function takeStep(step) {
  const root = document.querySelector("dialog[open]") ?? document;
  const target = /^[.[]/.test(step)
    ? document.querySelector(step)
    : [...root.querySelectorAll("button, label")].find((control) => control.textContent.trim() === step);
  if (target?.matches("button, label, [data-cell]:not([data-hint])")) target.click();
  return Boolean(target);
}
