package dev.tinsel.runner.play;

/**
 * What is played. It holds no moves: the page sends them with each request, so tabs that share a game cannot disturb
 * each other, and it outlasts a save and a worker's crash.
 */
public record Game(PuzzleId puzzle, int part, byte[] input) {}
