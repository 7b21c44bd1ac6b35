#include "core/formats/import/programoutput.h"

#include "core/formats/import/readers.h"
#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

TestResult patternedFigure(const QString& output, const UserProgram& added)
{
    TestResult row{program::figureId(added.name, "own"), QStringLiteral("figure"), {QStringLiteral("points")}};
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(added.figurePattern, QRegularExpression::MultilineOption).globalMatch(output))
        last = match;
    const auto figure = importing::Figure::at(last.captured(1));
    static const QRegularExpression unit(R"(\A ?([\pL%][\pL/]{0,11})(?![\pL=:/]))");
    if (const auto word = unit.match(output.mid(last.capturedEnd(1), 16)); figure && word.hasMatch())
        row.unit.symbol = word.captured(1);
    row.unit = added.isLowerBetter ? row.unit.markedLowerIsBetter() : row.unit;
    const bool isUsable = figure && figure->value > 1e-20 && figure->value < 1e20;
    row.readings << (isUsable ? Reading{.samples = {figure->value}}
                              : Reading{.status = Status::Unsupported, .note = Phrase::FigureNotFound});
    return row;
}

QList<importing::Draft> draftsIn(const QString& output)
try {
    importing::Findings findings(output);
    importing::readLlamaBench(findings);
    importing::readHashcat(findings);
    return findings.drafts();
} catch (const Error&) {
    return {};
}

} // namespace

QList<TestResult> figuresIn(const QString& output, const UserProgram& added)
{
    QList<TestResult> rows;
    for (const importing::Draft& draft : draftsIn(output)) {
        for (TestResult row : draft.results) {
            row.id = program::figureId(added.name, row.id.section(u'.', 3));
            // hashcat gives a line for each device that it has used.
            const auto known = std::ranges::find(rows, row.id, &TestResult::id);
            if (known == rows.end())
                rows << row;
            else if (draft.tool.name == u"hashcat" && known->value() && row.value())
                known->readings.first().samples = {*known->value() + *row.value()};
        }
    }
    if (!added.figurePattern.isEmpty())
        rows << patternedFigure(printable(output), added);
    return rows;
}

QString figurePatternAt(const QString& output, qsizetype position)
{
    static const QRegularExpression number(R"(\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)");
    static const QRegularExpression lastWords(R"((?:\pL[^\d]{0,40}?)$)");
    static const QRegularExpression nextWord(R"(\A\s*[^\d\s]{1,20})");
    static const QRegularExpression spaces(R"((\\\s)+)");
    const qsizetype start = position > 0 ? output.lastIndexOf(u'\n', position - 1) + 1 : 0;
    const QString line = output.mid(start, 2000).section(u'\n', 0, 0);
    const auto loosely = [](const QString& words) {
        return QRegularExpression::escape(words).replace(spaces, R"(\s*)");
    };
    for (const QRegularExpressionMatch& match : number.globalMatch(line)) {
        if (position < start + match.capturedStart() || position > start + match.capturedEnd())
            continue;
        // Other numbers change from start to start, so only the words between count.
        const QString before = lastWords.match(line.left(match.capturedStart())).captured();
        const QString after = before.isEmpty() ? nextWord.match(line.mid(match.capturedEnd())).captured() : QString();
        const QString lead = before.isEmpty() && after.isEmpty() ? QStringLiteral("^") : loosely(before.trimmed());
        return lead + R"(\s*([0-9.]+(?:[eE][-+]?[0-9]+)?))" + loosely(after);
    }
    return {};
}

} // namespace clgauge
