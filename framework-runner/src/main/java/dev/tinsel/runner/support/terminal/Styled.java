package dev.tinsel.runner.support.terminal;

/** A piece of text with its look. */
public record Styled(String text, Style style) {}
