package dev.tinsel.runner.play.game;

/** A moment in a game: an input, a part, and the moves so far, each as its index in the scene's list. */
public record GamePosition(byte[] input, int part, int[] moves) {}
