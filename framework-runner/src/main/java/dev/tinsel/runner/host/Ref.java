package dev.tinsel.runner.host;

/** Names one puzzle class in one source. */
public record Ref(Source source, String className) {
    public boolean isSame(Ref other) {
        return source.name().equals(other.source.name()) && className.equals(other.className);
    }
}
