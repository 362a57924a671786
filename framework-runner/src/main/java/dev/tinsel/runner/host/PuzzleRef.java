package dev.tinsel.runner.host;

/** Names one puzzle class in one source. */
public record PuzzleRef(ClassSource source, String className) {
    public boolean isSame(PuzzleRef other) {
        return source.name().equals(other.source.name()) && className.equals(other.className);
    }
}
