package dev.tinsel.api.internal.shortest;

/** Checked arithmetic on the costs and estimates that users give, with messages that say what is wrong. */
final class Costs {
    private Costs() {}

    static long require(long cost) {
        if (cost < 0) {
            throw new IllegalArgumentException("Costs and estimates cannot be negative, but one is " + cost);
        }
        return cost;
    }

    /** Adds a step's cost to the cost so far. */
    static long plusStep(long soFar, long step) {
        long sum = soFar + step;
        if ((step | sum) < 0) {
            throw overflow(soFar, require(step), "A step's cost", "Leave out a step that cannot be taken");
        }
        return sum;
    }

    /** Adds an estimate of the cost that remains to the cost so far. */
    static long plusEstimate(long soFar, long estimate) {
        long sum = soFar + estimate;
        if ((estimate | sum) < 0) {
            throw overflow(soFar, require(estimate), "An estimate", "Leave out a state that cannot reach the goal");
        }
        return sum;
    }

    private static ArithmeticException overflow(long soFar, long more, String what, String advice) {
        return new ArithmeticException(what + " of " + name(more) + " overflows a long when added to the cost so far, "
                + name(soFar) + ". " + advice + ", rather than give it a huge number.");
    }

    private static String name(long cost) {
        return cost == Long.MAX_VALUE ? "Long.MAX_VALUE" : Long.toString(cost);
    }
}
