#include "core/store/runindex.h"

#include "core/formats/runfile/runfile.h"
#include "core/model/json/schema.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace clgauge {

void fields(auto& io, json::Is<RunHeader> auto& run)
{
    headerFields(io, run);
}

QDataStream& operator<<(QDataStream& stream, const TestCircumstances::Trial& trial)
{
    return stream << trial.shape << trial.value;
}

QDataStream& operator>>(QDataStream& stream, TestCircumstances::Trial& trial)
{
    return stream >> trial.shape >> trial.value;
}

namespace {

// A summary depends on how the program reads a run, so a cache is good for one version only.
const QByteArray cacheSignature = "clgauge index 6 " + Tool::clgauge().version.toUtf8();

auto listsOf(json::Is<PrivacyClues> auto& clues)
{
    auto& [users, hosts, homes, secrets] = clues.identity;
    return std::array{&users, &hosts, &homes, &secrets, &clues.cardNames, &clues.publicWords};
}

QList<FunctionFault> readFaults(QDataStream& stream, const QStringList& texts)
{
    int count = 0;
    stream >> count;
    QList<FunctionFault> faults(count);
    for (FunctionFault& fault : faults) {
        int position = 0;
        stream >> position >> fault.wrongOrdinary >> fault.wrongSpecial >> fault.worstError;
        fault.function = texts.value(position);
    }
    return faults;
}

} // namespace

// One list of the fields serves both ways.
void eachField(json::Is<RunCircumstances> auto& run, const auto& visit)
{
    visit(run.startCelsius, run.wasOnBattery, run.movedSettings);
}

void eachField(json::Is<TestCircumstances> auto& test, const auto& visit)
{
    visit(test.sharedCard, test.busyHost, test.whileTuning, test.wasMemoryFull, test.wasCut, test.clockMhz,
          test.memoryClockMhz, test.arithmeticControl, test.memoryControl, test.size, test.shape, test.trials,
          test.turns);
}

bool isNewer(const RunHeader& first, const RunHeader& second)
{
    const auto time = [](const RunHeader& run) { return run.created.isValid() ? run.created.toMSecsSinceEpoch() : 0; };
    return time(first) != time(second) ? time(first) > time(second) : second.id < first.id;
}

RunIndex::RunIndex(RunStore store)
    : m_store(std::move(store))
    , m_cachePath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/clgauge/index")
{
}

std::optional<StoreContents> RunIndex::refresh(const std::function<bool(const StoreContents&)>& onPartial)
{
    const bool isFirst = std::exchange(m_isFirstRefresh, false);
    if (isFirst)
        readCache();

    // Names begin with the date, so the newest are read first.
    QFileInfoList changed;
    QHash<QString, Entry> earlier = std::exchange(m_entries, {});
    for (const QFileInfo& file :
         QDir(m_store.folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const Entry entry = earlier.take(file.filePath());
        const qint64 modified = file.lastModified().toMSecsSinceEpoch();
        if (entry.modified == modified && entry.size == file.size() && entry.summary.state != RunState::Running
            && !(entry.summary.state == RunState::Died && QFile::exists(journalPathOf(file.filePath()))))
            m_entries.insert(file.filePath(), entry);
        else
            changed << file;
    }

    const QList<DamagedFile> damagedBefore = std::exchange(m_damaged, {});
    // Doubling the wait keeps the cost of partial lists proportional to that of the whole.
    std::chrono::milliseconds wait(150);
    QDeadlineTimer nextPartial(wait);
    for (const QFileInfo& file : std::as_const(changed)) {
        try {
            m_store.takeInJournal(file.filePath());
            Entry entry{file.lastModified().toMSecsSinceEpoch(), file.size(),
                        RunSummary::of(m_store.load(file.filePath()), file.filePath())};
            shareTexts(entry.summary);
            m_entries.insert(file.filePath(), entry);
        } catch (const Error& error) {
            m_damaged.append({file.filePath(), error.message()});
        }
        if (onPartial && nextPartial.hasExpired()) {
            if (!onPartial(contents()))
                break;
            wait = std::min(wait * 2, std::chrono::milliseconds(1000));
            nextPartial.setRemainingTime(wait);
        }
    }
    const bool entriesChanged = changed.size() > m_damaged.size() || !earlier.isEmpty();
    if (entriesChanged)
        writeCache();
    return isFirst || entriesChanged || m_damaged != damagedBefore ? std::optional(contents()) : std::nullopt;
}

StoreContents RunIndex::contents() const
{
    // A copy of a run's file is the same run, and the file under its own name stands for it.
    QHash<RunId, const RunSummary*> byId;
    for (const Entry& entry : m_entries) {
        if (!byId.contains(entry.summary.id) || entry.summary.path == m_store.pathOf(entry.summary.id))
            byId.insert(entry.summary.id, &entry.summary);
    }
    QList<const RunSummary*> sorted = byId.values();
    std::ranges::sort(sorted, [](const auto* first, const auto* second) { return isNewer(*first, *second); });
    StoreContents result{.damaged = m_damaged};
    result.runs.reserve(sorted.size());
    for (const RunSummary* summary : std::as_const(sorted))
        result.runs << *summary;
    return result;
}

void RunIndex::shareTexts(RunSummary& summary)
{
    for (TestSummary& test : summary.tests) {
        test.id = *m_texts.insert(test.id);
        test.unit.symbol = *m_texts.insert(test.unit.symbol);
        test.library = *m_texts.insert(test.library);
        for (FunctionFault& fault : test.faults)
            fault.function = *m_texts.insert(fault.function);
    }
}

void RunIndex::readCache()
{
    QFile file(m_cachePath);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QByteArray signature = file.read(cacheSignature.size());
    const QByteArray body = signature == cacheSignature ? qUncompress(file.readAll()) : QByteArray();
    QDataStream stream(body);
    const auto read = [&](auto&... each) { (stream >> ... >> each); };
    QStringList texts;
    stream >> texts;
    m_texts = {texts.begin(), texts.end()};
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        Entry entry;
        QJsonObject header;
        int testCount = 0;
        stream >> entry.summary.path >> entry.modified >> entry.size >> header >> testCount;
        static_cast<RunHeader&>(entry.summary) = json::decode<RunHeader>(header, "run");
        for (QStringList* list : listsOf(entry.summary.clues))
            stream >> *list;
        eachField(entry.summary.circumstances, read);
        entry.summary.tests.resize(testCount);
        for (TestSummary& test : entry.summary.tests) {
            for (QString* text : {&test.id, &test.unit.symbol, &test.library}) {
                int position = 0;
                stream >> position;
                *text = texts.value(position);
            }
            stream >> test.revision >> test.shapeRevision >> test.status >> test.passes.count >> test.passes.meanLog
                >> test.passes.deviationLog;
            eachField(test.circumstances, read);
            test.faults = readFaults(stream, texts);
        }
        m_entries.insert(entry.summary.path, entry);
    }
}

void RunIndex::writeCache() const
{
    const QStringList texts = m_texts.values();
    QHash<QString, int> positions;
    for (const QString& text : texts)
        positions.insert(text, static_cast<int>(positions.size()));

    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    const auto write = [&](const auto&... each) { (stream << ... << each); };
    stream << texts;
    for (const Entry& entry : m_entries) {
        stream << entry.summary.path << entry.modified << entry.size
               << json::encode<RunHeader>(entry.summary).toObject() << static_cast<int>(entry.summary.tests.size());
        for (const QStringList* list : listsOf(entry.summary.clues))
            stream << *list;
        eachField(entry.summary.circumstances, write);
        for (const TestSummary& test : entry.summary.tests) {
            stream << positions[test.id] << positions[test.unit.symbol] << positions[test.library] << test.revision
                   << test.shapeRevision << test.status << test.passes.count << test.passes.meanLog
                   << test.passes.deviationLog;
            eachField(test.circumstances, write);
            stream << static_cast<int>(test.faults.size());
            for (const FunctionFault& fault : test.faults)
                stream << positions[fault.function] << fault.wrongOrdinary << fault.wrongSpecial << fault.worstError;
        }
    }
    // Compressed for the checksum as much as the size: a damaged cache reads as an empty one. One that cannot be
    // written only costs time.
    QDir().mkpath(QFileInfo(m_cachePath).path());
    QSaveFile file(m_cachePath);
    if (file.open(QIODevice::WriteOnly) && file.write(cacheSignature + qCompress(body, 1)) > 0)
        file.commit();
}

} // namespace clgauge
