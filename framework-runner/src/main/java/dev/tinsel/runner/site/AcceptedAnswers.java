package dev.tinsel.runner.site;

import dev.tinsel.api.BadInputException;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.store.Sender;
import dev.tinsel.runner.store.Submissions;
import dev.tinsel.runner.store.Verdict;
import dev.tinsel.runner.terminal.Terminal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.inject.Inject;

/**
 * The answers that the site has accepted, held against the input in the workspace. The site speaks of the token's input,
 * and that need not be this one.
 */
public final class AcceptedAnswers {
    /** Whose input a page's answers belong to, as far as earlier records tell. */
    public enum Owner {
        THIS_INPUT,
        /** A record that names no input has them. */
        UNKNOWN,
        ANOTHER_INPUT
    }

    private final Site site;
    private final Submissions submissions;
    private final KnownAnswers known;
    private final WorkspaceInputs own;
    private final Terminal terminal;

    @Inject
    AcceptedAnswers(Site site, Submissions submissions, KnownAnswers known, WorkspaceInputs own, Terminal terminal) {
        this.site = site;
        this.submissions = submissions;
        this.known = known;
        this.own = own;
        this.terminal = terminal;
    }

    public static int partsOf(Day day) {
        return EventCalendar.isLast(day) ? 1 : 2;
    }

    /** Returns the input and the account of the moment. Either may be missing: what needs it will say so. */
    public Sender sender(Day day) {
        String input;
        String account;
        try {
            input = own.find(day)
                    .map(file -> KnownAnswers.hash(file.content().get()))
                    .orElse(Sender.ANY);
        } catch (InputException | BadInputException unusable) {
            input = Sender.ANY;
        }
        try {
            account = site.account().id();
        } catch (UserError none) {
            account = Sender.ANY;
        }
        return new Sender(input, account);
    }

    Optional<String> knownAnswer(Day day, int part, Sender sender) {
        return Optional.ofNullable(known.read().get(KnownAnswers.key(day, part, sender.input())));
    }

    public boolean areAllKnown(Day day, Sender sender) {
        return IntStream.rangeClosed(1, partsOf(day))
                .allMatch(part -> knownAnswer(day, part, sender).isPresent());
    }

    /** Takes the answers on a puzzle's page, from part 1 on. Without a sign to the contrary, they are this input's. */
    Owner ownerOf(Day day, List<String> accepted, Sender sender) {
        Set<String> inputs = new HashSet<>();
        for (int part = 1; part <= accepted.size(); part++) {
            String answer = accepted.get(part - 1);
            submissions.accepted(day, part).stream()
                    .filter(earlier -> earlier.answer().equals(answer))
                    .forEach(earlier -> inputs.add(earlier.sender().input()));
            String prefix = KnownAnswers.key(day, part, "");
            known.read().forEach((key, other) -> {
                if (key.startsWith(prefix) && Letters.same(other, answer)) {
                    inputs.add(key.substring(prefix.length()));
                }
            });
        }
        if (inputs.isEmpty() || inputs.contains(sender.input()) || !sender.namesInput()) {
            return Owner.THIS_INPUT;
        }
        return inputs.equals(Set.of(Sender.ANY)) ? Owner.UNKNOWN : Owner.ANOTHER_INPUT;
    }

    /** Records the answers on a puzzle's page as verdicts on this input, if they are that. */
    public Owner learn(Day day, List<String> accepted, Sender sender) {
        Owner owner = ownerOf(day, accepted, sender);
        for (int part = 1; part <= accepted.size() && owner == Owner.THIS_INPUT; part++) {
            submissions.record(day, part, sender, accepted.get(part - 1), Verdict.ACCEPTED);
        }
        return owner;
    }

    /** Makes an accepted answer the known one. Only a verdict that is surely on this input replaces another. */
    public void remember(Day day, int part, Sender sender, String answer, boolean surely) {
        if (!sender.namesInput()) {
            terminal.note("To make it a known answer, get its input: tinsel fetch " + day + " --answers");
            return;
        }
        KnownAnswers.Change change = known.record(Map.of(KnownAnswers.key(day, part, sender.input()), answer), surely);
        if (change.replaced() > 0) {
            terminal.note("It replaces the answer that " + known.name() + " had.");
        } else if (change.kept() > 0) {
            terminal.note(
                    known.name() + " keeps another answer for this input: that verdict may be for a different one.");
        }
    }

    public static String ofAnotherInput(Day day) {
        return "the site's answers for " + day + " are on record for another input than the one here."
                + " Check that the input and the token are the same account's";
    }
}
