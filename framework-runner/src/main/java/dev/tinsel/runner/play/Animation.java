package dev.tinsel.runner.play;

/**
 * An exported GIF.
 *
 * @param subject what it shows, such as {@code 18 moves}
 */
public record Animation(byte[] gif, String subject, int frames) {}
