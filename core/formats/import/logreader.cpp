#include "core/formats/import/logreader.h"

#include "core/formats/import/signs.h"

namespace clgauge::importing {

LogReader::LogReader(const QRegularExpression& labels, Findings& allFindings)
    : findings(allFindings)
    , m_scanner(labels, allFindings.text())
{
}

void LogReader::read()
{
    while (m_scanner.advance()) {
        const Label& label = m_scanner.current();
        m_isDeclined = false;
        m_linesHavePrefix = m_rowsAreDecorated;
        m_lastWasTaken = take(label);
        if (m_lastWasTaken)
            findings.use(label.words);
        // A break before a row that was left out still counts for what follows.
        if (m_lastWasTaken && !m_isDeclined)
            m_takenUpTo = label.match.capturedEnd();
    }
    deliver();
}

bool LogReader::standsAlone(const Label& label) const
{
    return label.startsLine || (label.sharesLine && m_lastWasTaken);
}

bool LogReader::isRow(const Label& label, const std::optional<Figure>& figure, bool startsSeries, bool continuesSeries)
{
    const bool isClean = standsAlone(label) && (!figure || label.sharesLine || !figure->continuesAsProse());
    if (!isClean && !(figure && (startsSeries || (m_rowsAreDecorated && continuesSeries))))
        return false;
    m_rowsAreDecorated = !isClean;
    return !figure || !figure->hasRival();
}

bool LogReader::decline(const Label& label, bool isNews)
{
    m_isDeclined = true;
    if (isNews && standsAlone(label))
        findings.skipRowAt(label.position());
    return standsAlone(label);
}

std::optional<Reading> LogReader::takeFailure(QStringView text, bool evenSkips)
{
    auto failure = findFailure(text);
    if (!failure || (!evenSkips && !isFailure(failure->status)))
        return std::nullopt;
    if (failure->status == Status::BuildFailed)
        findings.use(untilBreak(text));
    findings.useFailuresIn(text);
    return failure;
}

QString LogReader::passedText() const
{
    return findings.text().mid(m_takenUpTo, m_scanner.current().position() - m_takenUpTo);
}

bool LogReader::followsBreak(bool afterHeading) const
{
    for (QRegularExpressionMatchIterator signs = breakSigns().globalMatch(passedText()); signs.hasNext();) {
        const QRegularExpressionMatch sign = signs.next();
        // Where each line has a prefix, such as "I/clpeak:", an empty one looks like a caption.
        const bool mayBePrefix = m_linesHavePrefix && sign.capturedView().contains(u':');
        if (sign.hasCaptured(u"certain") || (!afterHeading && !mayBePrefix))
            return true;
    }
    return false;
}

void LogReader::beginHeaderLine(int place)
{
    if (m_place < 0 || place <= m_place || followsBreak(true))
        beginDraft();
    m_place = place;
}

void LogReader::beginResult(int place, const QStringList& metricIds)
{
    static const QRegularExpression remark(R"(\n {0,3}\pL(?!.{0,200}(?:\d\.\d\d\b|(?i:skip|fail|warn)))[^:\n]*+\n)");
    const auto isRepeat = [&] {
        return std::ranges::any_of(metricIds, [&](const QString& id) { return draft.has(id); });
    };
    const bool stepsBack = firstResultPlace + place <= m_place;
    const QString passed = passedText();
    // Words between two tests may be a remark on one log. They part it only with more reason, or where no header is
    // lost.
    const bool hasHeader = !draft.device.name.isEmpty() || !draft.driver.version.isEmpty();
    const bool isParted = (stepsBack || !hasHeader) && !draft.isEmpty() && passed.contains(remark);
    if (m_place < 0 || isParted || followsBreak(draft.isEmpty() && !passed.contains(failureSigns()))) {
        beginDraft();
    } else if (stepsBack) {
        m_resultsInOrder = draft.results.size();
    }
    // The other output began where the order was last broken.
    if (isRepeat()) {
        const QList<TestResult> others = draft.results.mid(m_resultsInOrder);
        draft.results.resize(m_resultsInOrder);
        beginDraft();
        draft.results = others;
    }
    m_place = firstResultPlace + place;
    m_takenUpTo = m_scanner.current().position();
}

void LogReader::beginDraft()
{
    deliver();
    draft = {};
    draft.position = m_scanner.current().position();
    const QStringView passed = QStringView(findings.text()).left(draft.position).mid(m_takenUpTo);
    const qsizetype lastEnd = passed.lastIndexOf(endOfLog);
    draft.followsGap = lastEnd >= 0 && passed.mid(lastEnd + 1).startsWith(gapInDiff);
    m_place = 0;
    m_resultsInOrder = 0;
}

} // namespace clgauge::importing
