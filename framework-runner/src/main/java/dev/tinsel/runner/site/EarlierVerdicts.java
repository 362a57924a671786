package dev.tinsel.runner.site;

import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.run.Veto;
import dev.tinsel.runner.support.base.Day;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Rules out an answer that the site has called wrong, one beyond a bound, and any but the one that it has accepted. */
final class EarlierVerdicts implements Veto {
    private final Submissions submissions;
    private final AcceptedAnswers accepted;

    @Inject
    EarlierVerdicts(Submissions submissions, AcceptedAnswers accepted) {
        this.submissions = submissions;
        this.accepted = accepted;
    }

    /** A verdict that names no input is taken to be on the workspace's own, and says nothing of a friend's. */
    @Override
    public Optional<String> against(Day day, int part, InputSnapshot input, String answer) {
        Sender sender = accepted.sender(input);
        Optional<Submissions.Accepted> right = submissions.accepted(day, part, sender);
        if (right.filter(earlier -> earlier.answer().equals(answer)).isPresent()) {
            return Optional.empty();
        }
        return Stream.concat(
                        right.map(Submissions.Accepted::objection).stream(),
                        submissions.objection(day, part, sender, answer).stream())
                .filter(objection ->
                        objection.certain() || accepted.readInput(day).hash().equals(input.hash()))
                .map(Submissions.Objection::reason)
                .findFirst();
    }
}
