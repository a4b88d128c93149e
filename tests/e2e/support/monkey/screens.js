// Where the monkey goes. A test holds these to the variants of `Route`.

import { sealed } from "../data.js";
import { duelLink } from "../duels.js";
import { joinLink, quizLink, strayResult } from "../quiz.js";

const runner = Buffer.from(JSON.stringify([7, "Ada", 1])).toString("base64url");

/** `[route, address, the word in its heading]`. A product's or a quiz's heading is its own name. */
export const SCREENS = [
  ["Classic", "#/", "app_name"],
  ["Today", "#/today", "today"],
  ["Daily", "#/daily", "daily"],
  ["Daily", "#/daily/il/2026-12-20?r=hwyz", "daily"],
  ["Calendar", "#/daily/tr/calendar", "daily"],
  ["ThenMenu", "#/then", "back_then"],
  ["FreePlay", "#/then/us", "back_then"],
  ["Receipt", "#/then/il/today", "daily_receipt"],
  ["Ask", sealed("ask", "tr/petrol/2017-01/1/73"), "back_then"],
  ["Year", "#/year/ca", "which_year"],
  ["Archive", "#/archive", "archive"],
  ["Product", "#/archive/uk/big-mac", /Big Mac|ביג מק/],
  ["Higher", "#/higher", "higher_or_lower"],
  ["Higher", "#/higher/es", "higher_or_lower"],
  ["AroundTheWorld", "#/higher/world", "higher_or_lower"],
  ["HigherChallenge", sealed("higher/challenge", `uk/1/b.h.m.r.w/${runner}`), "higher_or_lower"],
  ["Spree", "#/spree", "spree"],
  ["SpreeChallenge", sealed("spree/challenge", "uk/1/bread.cake/150"), "spree"],
  ["Duel", duelLink("uk/1/bread.cake", [7, "Ada", [140, 900]]), "duel_title"],
  ["Duel", sealed("duel", "uk/1/Pabbc/AAAABw/jAGEBw/QWRh"), "duel_title"],
  ["Party", "#/party", "party"],
  ["NewParty", "#/party/new", "party"],
  ["Slideshow", "#/slideshow", "slideshow"],
  ["NewSlideshow", "#/slideshow/new", "slideshow"],
  ["Room", "#/room", "room"],
  ["NewRoom", "#/room/new", "room"],
  ["JoinRoom", joinLink, "room"],
  ["RoomResult", strayResult, "room"],
  ["Play", "#/play", "play_tab"],
  ["Friends", "#/friends", "friends"],
  ["Me", "#/me", "me"],
  ["Quizzes", "#/quizzes", "quizzes"],
  ["NewQuiz", "#/quizzes/new", "quizzes"],
  ["EditQuiz", "#/quizzes/7", "quizzes"],
  ["Quiz", quizLink("open"), "quizzes"],
  ["Quiz", quizLink("play"), /Gifts/],
  ["Quiz", quizLink("print"), "quiz_print"],
  ["Leaderboard", "#/leaderboard", "leaderboard"],
  ["Badges", "#/badges", "badges"],
  ["Album", "#/album", "album"],
  ["About", "#/about", "about"],
  ["Settings", "#/settings", "settings"],
  ["NotFound", "#/nowhere", "not_found"],
].map(([route, address, heading]) => ({ route, address, heading }));

/** The quiz that `#/quizzes/7` edits. Its prices are made up. */
export const OWN_QUIZ = [7, "Picnic", "GBP", ["Rug", "Jam", "Tea"].map((name) => [name, 250, "", "", 0])];

/** A room with two results in, since the monkey can scan no code. */
export const OPEN_ROOM = [
  7,
  joinLink.replace("#/join/", ""),
  ["Ada", "Bo"].map((name, id) => [id, name, Array(10).fill(300 * (id + 1))]),
  0,
];
