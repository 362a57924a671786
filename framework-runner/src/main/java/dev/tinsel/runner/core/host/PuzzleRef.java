package dev.tinsel.runner.core.host;

import java.util.List;

/**
 * Names one class in one source.
 *
 * @param className empty for a request about the whole source
 * @param probes what is observed while it runs
 */
public record PuzzleRef(Loadable source, String className, List<Probe> probes) {
    public PuzzleRef(Loadable source, String className) {
        this(source, className, List.of());
    }

    public PuzzleRef with(List<Probe> wanted) {
        return new PuzzleRef(source, className, wanted);
    }

    /** Tells whether both name one class, whatever their probes. */
    public boolean isSame(PuzzleRef other) {
        return source.name().equals(other.source.name()) && className.equals(other.className);
    }
}
