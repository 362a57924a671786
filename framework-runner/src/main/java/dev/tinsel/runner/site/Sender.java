package dev.tinsel.runner.site;

/**
 * The input and the account that an answer is sent for, or that a stored verdict applies to.
 *
 * @param input the input's hash, as for known answers, or {@link #ANY}
 * @param account a short digest of the session token, or {@link #ANY}
 */
record Sender(String input, String account) {
    /** Stands for an input or an account that is not known, or does not matter. */
    static final String ANY = "-";

    boolean namesInput() {
        return !input.equals(ANY);
    }

    boolean mayBe(Sender other) {
        return mayBe(input, other.input) && mayBe(account, other.account);
    }

    private static boolean mayBe(String one, String other) {
        return one.equals(ANY) || other.equals(ANY) || one.equals(other);
    }
}
