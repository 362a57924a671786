package dev.tinsel.runner.play;

/**
 * An exported GIF.
 *
 * @param description what it shows, such as {@code 18 moves}
 */
record ExportedGif(byte[] bytes, String description, int frames) {}
