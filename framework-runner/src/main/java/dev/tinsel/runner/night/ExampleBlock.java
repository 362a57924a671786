package dev.tinsel.runner.night;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** A {@code pre} of a puzzle's page. Most are drawings or tables, and only the words before one tell that it is an input. */
final class ExampleBlock {
    private static final Pattern EXAMPLE = Pattern.compile("example|for instance");

    private static final Pattern EXAMPLE_FOLLOWS = Pattern.compile("(example|for instance),?( [\\w'-]+){0,8}:");

    /** Hands the reader an input, where a plain "for example" may also lead to a drawing of some step. */
    private static final Pattern HANDS_OVER =
            Pattern.compile("\\b(suppose|consider|given)\\b.*\\b(following|this|these)\\b[^,]*:");

    private static final Pattern ANOTHER = Pattern.compile(
            "\\b(larger|bigger|another|second|interesting|complex|complicated|new|different) (\\w+ )?example");

    /** Leads to an aside, after which the page may go on with the example before. */
    private static final Pattern ASIDE = Pattern.compile("\\b(smaller|simpler) example");

    private static final Pattern HERE_IS = Pattern.compile("\\bhere( i|')s (an?|another)\\b");

    /** Leads to what becomes of an input. */
    private static final Pattern OUTCOME = Pattern.compile(
            "\\b(then|after|eventually|corresponds?|occur|take place|end up like|first few|first \\w+ (steps|rows|minutes))\\b");

    /** An example is often drawn again, at some stage of solving it. */
    private static final Pattern LOOKS_BACK = Pattern.compile(
            "\\b(above|again|before|earlier|previous|same|original|(in|from|for|to) th(is|e)( \\w+)? example|the \\w+ example)\\b");

    private static final Pattern BACK_TO_PART_1 =
            Pattern.compile("(?i)\\b(same|original)\\b.*\\b(as above|before|example)\\b");

    /** Starts a block that shows the steps of a solution. */
    private static final Pattern CAPTION = Pattern.compile("(Before|After|Initial)\\b|==+ |-- ?\\w");

    /** Such a block may begin with the input. */
    private static final Pattern FIRST_STEP = Pattern.compile("(?s)Initial[\\w ]*:\n(.+?\n)\nAfter\\b");

    private final Element block;
    private final String lead;

    /** The lead from its last sentence that speaks of an example, or else its last sentence, in lower case. */
    private final String introduction;

    /** Whether the introduction gives values, so that the input is in the sentence and the block only illustrates it. */
    private final boolean quotesValues;

    ExampleBlock(Element block) {
        this.block = block;
        Element before = block.previousElementSibling();
        lead = before == null ? "" : before.text();
        String lower = lead.toLowerCase(Locale.ROOT);
        int example = lower.lastIndexOf("example");
        introduction = lower.substring(lower.lastIndexOf(". ", example < 0 ? lower.length() : example) + 1);
        quotesValues = before != null
                && before.select("code:matches(\\d|\\w{4})").stream()
                        .anyMatch(code -> introduction.contains(code.text().toLowerCase(Locale.ROOT)));
    }

    String text() {
        Matcher firstStep = FIRST_STEP.matcher(block.wholeText());
        return firstStep.lookingAt() ? firstStep.group(1) : block.wholeText();
    }

    /** Tells whether it is introduced as an example of an input. */
    boolean isExample() {
        return says(EXAMPLE) && mayBeInput();
    }

    /** Tells whether it is handed to the reader, or called an example in few words. */
    boolean isPlainlyInput() {
        return mayBeInput() && (says(HANDS_OVER) || says(EXAMPLE_FOLLOWS) || hasCaption());
    }

    /** Tells whether nothing speaks against its being an input. */
    boolean mayBeInput() {
        if (hasCaption()) {
            return FIRST_STEP.matcher(block.wholeText()).lookingAt() && says(EXAMPLE) && !says(LOOKS_BACK);
        }
        return (lead.isEmpty() || lead.endsWith(":"))
                && !says(OUTCOME)
                && (!quotesValues || says(HANDS_OVER) || says(ANOTHER));
    }

    /** Tells whether it is introduced as an example that the page has not shown before. */
    boolean isNewExample() {
        return isExample() && isNew();
    }

    /** Tells whether it is plainly handed to the reader as a further input. */
    boolean isAnotherInput() {
        return (says(HANDS_OVER) || says(ANOTHER)) && mayBeInput() && isNew();
    }

    /** Tells whether it may be a second input, which the page discusses along with the one before. */
    boolean mayBeRival() {
        return (says(ASIDE) || says(HERE_IS)) && !says(LOOKS_BACK);
    }

    boolean returnsToPart1() {
        return BACK_TO_PART_1.matcher(lead).find();
    }

    private boolean isNew() {
        return !hasCaption() && !says(LOOKS_BACK) && !says(ASIDE);
    }

    private boolean hasCaption() {
        return CAPTION.matcher(block.text()).lookingAt();
    }

    private boolean says(Pattern words) {
        return words.matcher(introduction).find();
    }
}
