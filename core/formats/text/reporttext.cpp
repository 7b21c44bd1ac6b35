#include "core/formats/text/reporttext.h"

#include "core/formats/text/post.h"
#include "core/formats/text/records.h"
#include "core/formats/text/texts.h"
#include "core/formats/text/writers.h"
#include "core/model/text.h"
#include "core/report/columns.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

// What a reader takes in without scrolling far, and without opening a fold.
constexpr qsizetype shortLetters = 4000;
// What a report's answer keeps in the shortest post.
constexpr qsizetype answerLetters = 240;

// How much of a report a post has.
struct Fullness {
    qsizetype rows = std::numeric_limits<qsizetype>::max();
    bool hasFunctions = true;
    bool hasMeans = true;
    bool hasSystem = true; // With the commands.
    qsizetype lines = 0; // Of each list, if it is limited.
    qsizetype letters = 0; // Of each line or cell, likewise.
};

// A post that is too long goes down these steps until it fits. It loses the tables of functions first, then its least
// telling rows, and its system and commands only when few rows are left.
constexpr std::array<Fullness, 14> steps{{{},
                                          {60, false, true, true, 20, 400},
                                          {40, false, true, true, 20, 400},
                                          {28, false, true, true, 20, 300},
                                          {20, false, true, true, 16, 300},
                                          {16, false, true, true, 16, 200},
                                          {16, false, false, true, 16, 200},
                                          {20, false, false, false, 16, 200},
                                          {14, false, false, false, 8, 200},
                                          {10, false, false, false, 8, 160},
                                          {6, false, false, false, 4, 160},
                                          {4, false, false, false, 3, 120},
                                          {2, false, false, false, 2, 80},
                                          {1, false, false, false, 1, 40}}};

Block footer()
{
    return {Block::Footer, {PostText::tr("Made with %1.").arg(Wording::tool(Tool::clgauge()))}};
}

Document abridged(Document document, const Fullness& fullness)
{
    for (Block& block : document) {
        // The answer is the last to be cut, and a command is whole or absent.
        const qsizetype letters =
            std::max<qsizetype>(fullness.letters, block.kind == Block::Summary ? answerLetters : 0);
        if (block.kind != Block::Commands)
            block.lines = Wording::abridged(block.lines, fullness.lines, letters);
        for (QStringList& row : block.table.rows)
            row = Wording::abridged(row, row.size(), fullness.letters / 2);
    }
    return document;
}

Document postOfOne(const Report& whole, const QByteArray& png, TextOptions options, const Fullness& fullness)
{
    options.rows.mostRows = std::min(options.rows.mostRows, fullness.rows);
    Report report = narrowed(whole, options.rows);
    Heading& heading = report.heading;
    if (const QString title = oneLine(options.title); !title.isEmpty() && title != heading.title)
        heading.title = QStringLiteral("%1 – %2").arg(title, heading.title);
    if (fullness.lines > 0)
        heading.alsoChanged = {heading.alsoChangedInBrief};
    if (!fullness.hasSystem) {
        heading.system.clear();
        heading.commands = {};
    }
    const Document post =
        postOf(report, png, fullness.hasMeans) + (fullness.hasFunctions ? functionTablesOf(report) : Document());
    return fullness.lines > 0 ? abridged(post, fullness) : post;
}

Document postsOf(const QList<Report>& reports, TextFormat format, const TextOptions& options, const Fullness& fullness,
                 bool hasFolds)
{
    Document document;
    for (qsizetype i = 0; i < reports.size(); ++i) {
        document << postOfOne(reports[i], options.pictures.value(i), options, fullness);
        const RowChoice shown{options.rows.kind, options.rows.ids, fullness.rows};
        if (hasFolds && !narrowed(reports[i], shown).heading.leftOut.isEmpty()) {
            const ReportTable all = tableOf(narrowed(reports[i], {RowChoice::All}));
            document << Block{Block::Details, {PostText::tr("All %n row(s)", nullptr, all.rows.size())}, all};
        }
    }
    if (format != TextFormat::Text)
        document << footer();
    return document;
}

// A web page is measured as a forum would show its text.
qsizetype lettersIn(const Document& document, TextFormat format)
{
    if (format == TextFormat::Discord)
        return writeDiscord(document, std::numeric_limits<qsizetype>::max()).size();
    return QString::fromUtf8(renderDocument(document, format == TextFormat::Html ? TextFormat::Markdown : format))
        .size();
}

// A line for each report, for more of them than even their shortest posts have room for.
Document answersOf(const QList<Report>& reports, const std::function<bool(const Document&)>& fits)
{
    QStringList lines;
    for (const Report& report : reports) {
        const Heading& heading = report.heading;
        lines << Wording::tagged(dotted({heading.title, heading.subtitle}), heading.summary.join(u' '));
    }
    for (qsizetype count = std::min<qsizetype>(lines.size(), 100);; --count) {
        Document answers{{Block::List, Wording::abridged(lines, count, answerLetters)}, footer()};
        if (count == 1 || fits(answers))
            return answers;
    }
}

Document fittingPostsOf(const QList<Report>& reports, TextFormat format, const TextOptions& options)
{
    const bool isShort = options.rows.kind == RowChoice::Changed && format != TextFormat::Text;
    if (!isShort) {
        const Document whole = postsOf(reports, format, options, {}, false);
        const bool isTooLong = format == TextFormat::Discord && lettersIn(whole, format) > letterLimit(format);
        return isTooLong ? postsOf(reports, format, options,
                                   {.hasFunctions = false, .hasMeans = false, .hasSystem = false}, false)
                         : whole;
    }

    const qsizetype limit = letterLimit(format).value_or(std::numeric_limits<qsizetype>::max());
    const auto fits = [&](const Document& document) {
        return lettersIn(document, format) <= std::min(limit, shortLetters);
    };
    const Fullness fitting = *std::find_if(steps.begin(), steps.end() - 1, [&](const Fullness& step) {
        return fits(postsOf(reports, format, options, step, false));
    });
    if (reports.size() > 1 && fitting.rows < 4)
        return answersOf(reports, fits);
    const Document folded = postsOf(reports, format, options, fitting, foldsDetails(format));
    return lettersIn(folded, format) <= limit ? folded : postsOf(reports, format, options, fitting, false);
}

} // namespace

QByteArray renderReports(const QList<Report>& reports, TextFormat format, const TextOptions& options)
{
    if (isForPrograms(format))
        return renderTable(recordsOf(reports), format);
    return renderDocument(fittingPostsOf(reports, format, options), format);
}

} // namespace clgauge
