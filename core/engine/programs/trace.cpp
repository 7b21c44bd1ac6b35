#include "core/engine/programs/trace.h"

#include "core/model/program.h"
#include "core/model/text.h"

#include <QDir>
#include <QFile>

namespace clgauge {
namespace {

using tracing::Record;

class TraceReader
{
public:
    TraceReader(const QString& folder, const DeviceDescription& device, Api api)
        : m_folder(folder)
        , m_device(device)
        , m_api(api)
    {
    }

    Trace read()
    {
        for (const QFileInfo& entry : m_folder.entryInfoList({"trace-*"}, QDir::Files)) {
            QFile file(entry.filePath());
            for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
                if (const QByteArray line = file.readLine(2000); line.endsWith('\n'))
                    take(QString::fromUtf8(line.chopped(1)).split(u'\t'));
            }
            for (const TracedKernel& kernel : std::exchange(m_ofProcess, {}))
                merge(kernel);
        }
        m_trace.kernels = m_byId.values();
        std::ranges::stable_sort(m_trace.kernels, std::greater(), &TracedKernel::seconds);
        return m_trace;
    }

private:
    void take(const QStringList& fields)
    {
        const int number = fields.value(1).toInt();
        const bool isOfApi = fields.value(2) == idOf(m_api);
        const auto kernel = m_ofProcess.find(number);
        const bool isKnown = kernel != m_ofProcess.end();
        const auto is = [kind = fields.first().toInt()](Record record) { return kind == qToUnderlying(record); };
        if (is(Record::Loaded)) {
            m_trace.wasLoaded |= isOfApi;
        } else if (is(Record::Used)) {
            takeUse(fields);
        } else if (is(Record::Kernel) && isOfApi && isMeasured(fields.value(3), fields.value(4))) {
            m_ofProcess[number].name = oneLine(fields.value(5), 100);
            m_ofProcess[number].compileSeconds = fields.value(6).toDouble() / 1e9;
        } else if (is(Record::Untimed)) {
            m_trace.lacksTimes |= isKnown || number == 0;
        } else if (is(Record::Time) && isKnown) {
            kernel->launches += fields.value(2).toInt();
            kernel->seconds += fields.value(3).toDouble() / 1e9;
        } else if (is(Record::Statistic) && isKnown) {
            kernel->code.takeStatistic(fields.value(2), fields.value(3).toLongLong());
        } else if (is(Record::File) && isKnown && !fields.value(3).contains(u'/')) {
            kernel->paths.insert(static_cast<tracing::FileRole>(fields.value(2).toInt()),
                                 m_folder.filePath(fields.value(3)));
        }
    }

    void takeUse(const QStringList& fields)
    {
        if (const auto api = enumFromId<Api>(fields.value(2)); api != m_api)
            m_trace.otherApi = api;
        else if (isMeasured(fields.value(3), fields.value(4)))
            m_trace.usedDevice = true;
        else
            m_trace.otherDevice = oneLine(fields.value(3), 100);
    }

    bool isMeasured(const QString& name, const QString& uuid) const
    {
        const QString own = QString(m_device.uuid).remove(u'-').toLower();
        return name.simplified() == m_device.name.simplified() && (uuid.isEmpty() || own.isEmpty() || uuid == own);
    }

    void merge(TracedKernel kernel)
    {
        if (kernel.launches <= 0)
            return;
        const QString id = program::idPart(kernel.name);
        TracedKernel& all = m_byId[id];
        if (kernel.seconds >= m_longest.value(id)) {
            m_longest.insert(id, kernel.seconds);
            std::swap(all, kernel);
        }
        all.launches += kernel.launches;
        all.seconds += kernel.seconds;
        all.compileSeconds += kernel.compileSeconds;
    }

    QDir m_folder;
    const DeviceDescription& m_device;
    Api m_api;
    Trace m_trace;
    QMap<int, TracedKernel> m_ofProcess;
    QMap<QString, TracedKernel> m_byId;
    QHash<QString, double> m_longest;
};

} // namespace

Trace Trace::in(const QString& folder, const DeviceDescription& device, Api api)
{
    return TraceReader(folder, device, api).read();
}

bool Trace::hasTrueTimes(double startSeconds) const
{
    double seconds = 0;
    double launches = 0;
    for (const TracedKernel& kernel : kernels) {
        seconds += kernel.seconds;
        launches += static_cast<double>(kernel.launches);
    }
    // No launch is over in 100 ns. Those of several queues overlap, but not without bound.
    return !lacksTimes && seconds >= 1e-7 * launches && seconds <= 16 * startSeconds;
}

} // namespace clgauge
