#include "core/model/json/journal.h"

#include "core/model/json/runjson.h"
#include "core/model/json/schema.h"
#include "core/model/notes/phrase.h"

#include <QJsonDocument>

namespace clgauge {
namespace journal {

// A test with its new readings only, and with its tuning only if that is new.
struct Growth {
    int position = 0;
    int readingsBefore = 0;
    TestResult result;
    std::optional<Reading> replaces; // The earlier take of its one reading, if that was taken again.
};

struct Entry {
    QList<Growth> results;
    int sensorsBefore = 0;
    QList<SensorSample> sensors;
    RunState state = RunState::Running;
    SavedText note;
    std::optional<StabilityRecord> stability; // Whole, since it is small.
};

struct Ending {
    qint64 readingCount = 0;
    QString runningTest;
};

void fields(auto& io, json::Is<Growth> auto& growth)
{
    io.required("position", growth.position);
    io.required("readingsBefore", growth.readingsBefore);
    io.required("result", growth.result);
    io("replaces", growth.replaces);
}

void fields(auto& io, json::Is<Entry> auto& entry)
{
    io("results", entry.results);
    io("sensorsBefore", entry.sensorsBefore);
    io("sensors", entry.sensors);
    io.required("state", entry.state);
    textFields(io, "note", "noteCode", entry.note);
    io("stability", entry.stability);
}

void fields(auto& io, json::Is<Ending> auto& ending)
{
    io.required("readingCount", ending.readingCount);
    io("runningTest", ending.runningTest);
}

} // namespace journal

namespace {

// The line break comes first, so that it also ends a line that was cut off.
QByteArray journalLine(const auto& value)
{
    return '\n' + QJsonDocument(json::encode(value).toObject()).toJson(QJsonDocument::Compact);
}

bool isSame(const Reading& first, const Reading& second)
{
    return json::encode(first) == json::encode(second);
}

// Only a test's last reading can be taken again. Most lists are untouched, which is told without reading them.
bool wasRetaken(const QList<Reading>& earlier, const QList<Reading>& readings)
{
    return !earlier.isEmpty() && readings.size() >= earlier.size() && earlier.constData() != readings.constData()
           && !isSame(earlier.last(), readings[earlier.size() - 1]);
}

// A crash can leave the last line unfinished, and a loss of power can leave zeros after it.
bool isUnfinishedLine(QByteArray line)
{
    while (line.endsWith('\0'))
        line.chop(1);
    QJsonParseError error;
    QJsonDocument::fromJson(line, &error);
    // The parser blames the start of an unfinished word or character.
    constexpr int longestWord = 6;
    return line.isEmpty()
           || (line.startsWith('{') && !line.contains('\0') && error.offset + longestWord >= line.size());
}

class JournalReplay
{
public:
    explicit JournalReplay(Run& run)
        : m_run(run)
    {
    }

    SavedText of(const QByteArray& lines)
    {
        // A record begins with a brace in the first column, even after an editor has indented the journal.
        for (qsizetype start = 0, end = 0; start < lines.size(); start = end) {
            end = lines.indexOf("\n{", start);
            end = end < 0 ? lines.size() : end + 1;
            const QByteArray record = lines.sliced(start, end - start);
            readRecord(record.trimmed(), end == lines.size());
            m_line += record.count('\n');
        }
        return conclude();
    }

private:
    void readRecord(const QByteArray& text, bool isLast)
    {
        if (text.isEmpty())
            return;
        m_ending.reset();
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(text, &error);
        QByteArray rest = document.isNull() ? text : QByteArray();
        // The next line has lost its start, or its line break.
        if (error.error == QJsonParseError::GarbageAtEnd) {
            document = QJsonDocument::fromJson(text.first(error.offset));
            rest = text.sliced(error.offset);
        }
        if (!document.isNull())
            apply(document.object());
        if (rest.isEmpty() || (isLast && isUnfinishedLine(rest)))
            return;
        markDamage();
        m_ending.reset();
    }

    void apply(const QJsonObject& record)
    try {
        if (record.contains(u"readingCount")) {
            m_ending = json::decode<journal::Ending>(record, "journal");
            m_readingsWritten = m_ending->readingCount;
            if (m_readingsWritten > m_run.readingCount())
                markDamage();
            return;
        }
        const auto entry = json::decode<journal::Entry>(record, "journal");
        const bool followsGap = entry.sensorsBefore > m_run.sensors.size() && !entry.sensors.isEmpty()
                                && (m_run.sensors.isEmpty() || m_run.sensors.last().seconds < entry.sensors[0].seconds);
        if (entry.sensorsBefore == m_run.sensors.size() || followsGap)
            m_run.sensors << entry.sensors;
        m_run.state = entry.state;
        m_run.note = entry.note;
        if (entry.stability && (!m_run.stability || entry.stability->seconds >= m_run.stability->seconds))
            m_run.stability = entry.stability;
        for (const journal::Growth& growth : entry.results)
            grow(growth);
    } catch (const Error&) {
        markDamage();
    }

    void grow(journal::Growth growth)
    {
        auto [position, readingsBefore, result, replaces] = std::move(growth);
        // A program's figures and kernels become known only as it runs.
        if (program::isFollower(result.id)) {
            if (!m_run.find(result.id) && m_run.results.size() < maxTestsPerRun)
                m_run.results.append({result.id});
            position = static_cast<int>(m_run.testIds().indexOf(result.id));
        }
        if (position < 0 || position >= m_run.results.size() || m_run.results[position].id != result.id
            || readingsBefore < 0 || result.readings.isEmpty() || readingsBefore + result.readings.size() > maxPasses)
            return markDamage();
        validateReadings(result);
        TestResult& known = m_run.results[position];
        // A file that holds a later take keeps it. After damage, the take between the two may be what is lost.
        if (replaces && readingsBefore + 1 == known.readings.size()
            && (m_firstDamagedLine || isSame(*replaces, known.readings.last())))
            known.readings.removeLast();
        if (readingsBefore < known.readings.size())
            return;
        if (readingsBefore > known.readings.size()) {
            markDamage();
            if (readingsBefore >= m_run.passes || result.readings.first().pass != readingsBefore + 1)
                return;
        }
        // A reading's place is its pass, for whoever resumes the run or compares two copies of it.
        while (known.readings.size() < readingsBefore) {
            known.readings.append({.pass = static_cast<int>(known.readings.size()) + 1,
                                   .status = Status::Cancelled,
                                   .note = Phrase::ReadingLost});
        }
        known.readings << result.readings;
        result.readings = std::move(known.readings);
        result.tuning = result.tuning ? result.tuning : known.tuning;
        known = std::move(result);
    }

    void markDamage() { m_firstDamagedLine = m_firstDamagedLine.value_or(m_line); }

    SavedText conclude()
    {
        const bool isWhole = m_ending && (m_ending->readingCount == m_run.readingCount() || m_firstDamagedLine);
        m_run.runningTest = isWhole ? m_ending->runningTest : QString();
        const bool isCutShort = !m_ending && !m_firstDamagedLine && m_run.state == RunState::Running;
        m_run.isCutShort = isCutShort ? std::optional(true) : std::nullopt;
        if (!m_firstDamagedLine)
            return {};

        const qint64 count = m_run.readingCount();
        qint64 lost = std::clamp(m_readingsWritten, count, qint64{maxPasses} * maxTestsPerRun) - count;
        for (const TestResult& result : std::as_const(m_run.results))
            lost += std::ranges::count_if(result.readings, isLost);
        SavedText damage(Phrase::JournalDamaged, *m_firstDamagedLine, lost);
        if (!m_run.note.english.contains(damage.english))
            m_run.note = SavedText::sentences({m_run.note, damage});
        return damage;
    }

    Run& m_run;
    qint64 m_line = 1;
    std::optional<qint64> m_firstDamagedLine;
    std::optional<journal::Ending> m_ending; // If the last record was one.
    qint64 m_readingsWritten = 0; // By the last ending that is intact.
};

} // namespace

QByteArray journalEntry(const Run& earlier, const Run& run)
{
    journal::Entry entry{.sensorsBefore = static_cast<int>(earlier.sensors.size()),
                         .sensors = run.sensors.mid(earlier.sensors.size()),
                         .state = run.state,
                         .note = run.note,
                         .stability = run.stability};
    for (int position = 0; position < run.results.size(); ++position) {
        const TestResult known = earlier.results.value(position);
        const TestResult& now = run.results[position];
        const auto add = [&](int first, qsizetype count, const std::optional<Reading>& replaces) {
            TestResult result = now;
            result.readings = now.readings.mid(first, count);
            if (json::encode(result.tuning) == json::encode(known.tuning))
                result.tuning.reset();
            entry.results.append({position, first, result, replaces});
        };
        const int count = static_cast<int>(known.readings.size());
        if (wasRetaken(known.readings, now.readings))
            add(count - 1, 1, known.readings.last());
        if (now.readings.size() > count)
            add(count, now.readings.size() - count, {});
    }
    return journalLine(entry);
}

bool hasRetake(const Run& earlier, const Run& run)
{
    for (qsizetype position = 0; position < run.results.size(); ++position) {
        if (wasRetaken(earlier.results.value(position).readings, run.results[position].readings))
            return true;
    }
    return false;
}

QByteArray journalEnding(const Run& run)
{
    return journalLine(journal::Ending{run.readingCount(), run.runningTest});
}

SavedText replayJournal(const QByteArray& lines, Run& run)
{
    return JournalReplay(run).of(lines);
}

bool isLost(const Reading& reading)
{
    return reading.status == Status::Cancelled && reading.note == SavedText(Phrase::ReadingLost);
}

} // namespace clgauge
