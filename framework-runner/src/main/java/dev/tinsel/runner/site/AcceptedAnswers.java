package dev.tinsel.runner.site;

import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.WorkspaceInputs;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.core.run.KnownExamples;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.inject.Inject;

/**
 * The answers that the site has accepted, held against an input. The site speaks of the input of the token's account, and
 * that need not be the one in the workspace.
 */
public final class AcceptedAnswers {
    /** Whose input a page's answers belong to, as far as the page and earlier records tell. */
    enum Owner {
        THIS_INPUT,

        /** A record that names no input has them. */
        UNKNOWN,

        ANOTHER_INPUT
    }

    private final Site site;
    private final Submissions submissions;
    private final AnswerGate gate;
    private final KnownExamples examples;
    private final WorkspaceInputs own;
    private final Terminal terminal;

    @Inject
    AcceptedAnswers(
            Site site,
            Submissions submissions,
            AnswerGate gate,
            KnownExamples examples,
            WorkspaceInputs own,
            Terminal terminal) {
        this.site = site;
        this.submissions = submissions;
        this.gate = gate;
        this.examples = examples;
        this.own = own;
        this.terminal = terminal;
    }

    /** Reads the workspace's input. It may be missing: what needs it will say so. */
    public InputSnapshot readInput(Day day) {
        try {
            return own.find(day).map(InputSnapshot::read).orElse(InputSnapshot.NONE);
        } catch (InputException unusable) {
            return InputSnapshot.NONE;
        }
    }

    public boolean areAllKnown(Day day, InputSnapshot input) {
        return IntStream.rangeClosed(1, EventCalendar.partsOf(day))
                .allMatch(part -> gate.knownAnswer(day, part, input).isPresent());
    }

    /** Returns the stars that the site is on record as giving for an input. */
    public int starsOnRecord(Day day, InputSnapshot input) {
        Sender sender = sender(input);
        return IntStream.rangeClosed(1, EventCalendar.partsOf(day))
                .filter(part -> submissions
                        .accepted(day, part, sender)
                        .filter(accepted -> accepted.sender().namesInput())
                        .isPresent())
                .max()
                .orElse(0);
    }

    /**
     * Records the answers on a puzzle's page as verdicts on an input, if they are that.
     *
     * @param accepted from part 1 on
     */
    Owner learn(Day day, List<String> accepted, InputSnapshot input) {
        Owner owner = ownerOf(day, accepted, input);
        for (int part = 1; part <= accepted.size() && owner == Owner.THIS_INPUT; part++) {
            recordVerdict(day, part, input, accepted.get(part - 1));
        }
        return owner;
    }

    /** Does the same, and makes them known answers where there are no others. It warns if they are another input's. */
    public void learnAndRemember(Day day, List<String> accepted, InputSnapshot input) {
        Owner owner = learn(day, accepted, input);
        if (owner == Owner.ANOTHER_INPUT && !accepted.isEmpty()) {
            terminal.warn(notRecorded(day, input));
        }
        for (int part = 1; part <= accepted.size() && owner == Owner.THIS_INPUT; part++) {
            remember(day, part, input, accepted.get(part - 1), false);
        }
    }

    /** Records that the site has accepted an answer for an input, which rules out any other. */
    void recordVerdict(Day day, int part, InputSnapshot input, String answer) {
        submissions.record(day, part, sender(input), answer, Verdict.ACCEPTED);
    }

    /**
     * Makes an accepted answer the known one.
     *
     * @param surely whether the verdict is known to be on this very input; only then does it replace another answer
     */
    void remember(Day day, int part, InputSnapshot input, String answer, boolean surely) {
        KnownAnswers.Change change =
                gate.recordAccepted(day, part, answer, input, surely).orElse(null);
        if (change == null) {
            terminal.note("To make it a known answer, get its input: tinsel fetch " + day + " --answers");
        } else if (change.replaced() > 0) {
            terminal.note("It replaces the answer that " + KnownAnswers.FILE + " had.");
        } else if (change.kept() > 0) {
            terminal.note(KnownAnswers.FILE
                    + " keeps another answer for this input: that verdict may be for a different one.");
        }
    }

    String notRecorded(Day day, InputSnapshot input) {
        return "Not recorded: " + whyNotThisInput(day, input) + ".";
    }

    /** Says why a page's answers are {@link Owner#ANOTHER_INPUT}'s, as the rest of a sentence. */
    String whyNotThisInput(Day day, InputSnapshot input) {
        return examples.holdsOne(day, input)
                ? examples.complaint(day, input)
                : "the site's answers for " + day + " are on record for another input than the one here."
                        + " Check that the input and the token are the same account's; tinsel fetch " + day
                        + " --answers --replace records them all the same";
    }

    /** The answers are this input's unless one of them is on record for others only. */
    Owner ownerOf(Day day, List<String> accepted, InputSnapshot input) {
        if (examples.holdsOne(day, input)) {
            return Owner.ANOTHER_INPUT;
        }
        Owner owner = Owner.THIS_INPUT;
        for (int part = 1; part <= accepted.size() && !input.hash().isEmpty(); part++) {
            Set<String> hashes = inputsOnRecord(day, part, accepted.get(part - 1));
            if (hashes.equals(Set.of(Sender.ANY))) {
                owner = Owner.UNKNOWN;
            } else if (!hashes.isEmpty() && !hashes.contains(input.hash())) {
                return Owner.ANOTHER_INPUT;
            }
        }
        return owner;
    }

    /** Returns the hashes of the inputs for which an answer is stored as right. */
    private Set<String> inputsOnRecord(Day day, int part, String answer) {
        Set<String> hashes = new HashSet<>();
        submissions.accepted(day, part).stream()
                .filter(earlier -> earlier.answer().equals(answer))
                .forEach(earlier -> hashes.add(earlier.sender().input()));
        String prefix = KnownAnswers.key(day, part, "");
        gate.knownAnswers().forEach((key, other) -> {
            if (key.startsWith(prefix) && Letters.same(other, answer)) {
                hashes.add(key.substring(prefix.length()));
            }
        });
        return hashes;
    }

    /** Returns an input with the account of the moment. Either may be missing. */
    Sender sender(InputSnapshot input) {
        String account;
        try {
            account = site.account().id();
        } catch (UserError none) {
            account = Sender.ANY;
        }
        return new Sender(input.hash().isEmpty() ? Sender.ANY : input.hash(), account);
    }
}
