package dev.tinsel.runner.core.run;

/** How a part ended, with its name in the JSON and the exit status that it causes. */
public enum Status {
    SOLVED("solved", 0),
    NO_SOLUTION("no-solution", 0),
    NO_SUCH_PART("no-such-part", 0),
    /** It ran, but its answer is only a guess. */
    UNCONFIRMED("unconfirmed", 0),
    /** Costs nothing when running all; see {@link Report}. */
    NO_INPUT("no-input", 2),
    WRONG("wrong", 1),
    TIMEOUT("timeout", 1),
    FAILED("failed", 1),
    BAD_INPUT("bad-input", 2);

    private final String label;
    private final int exitStatus;

    Status(String label, int exitStatus) {
        this.label = label;
        this.exitStatus = exitStatus;
    }

    public String label() {
        return label;
    }

    public int exitStatus() {
        return exitStatus;
    }
}
