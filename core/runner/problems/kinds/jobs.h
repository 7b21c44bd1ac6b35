#pragma once

#include "core/model/notes/phrase.h"
#include "core/runner/harness/failure.h"
#include "core/runner/harness/sampler.h"
#include "core/runner/problems/periods.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// The usual ways to check a kernel, under any API. Beside each Session are the spreadBytes() and findDifference() of
// its device.

// The job of a kernel that does ADD_TO_TALLY(tally[i], expected(i)) for each of `count` words, with every launch.
template<typename Session, typename Expected>
harness::Job tallyJob(Session& session, const typename Session::Kernel& kernel, const typename Session::Buffer& tally,
                      qint64 count, const Expected& expected)
{
    return {.reset = [=, &session] { session.write(tally, std::vector<quint32>(count)); },
            .launch = [=] { kernel.enqueue(); },
            .check =
                [=, &session](int launches) {
                    expectEach(QStringLiteral("tally"), session.template read<quint32>(tally, count), [&](qint64 i) {
                        return static_cast<quint32>(launches) * (2 * quint32{expected(i)} + 1);
                    });
                },
            .launchesPerCheck = 4096};
}

template<typename T, typename Session>
void fillPeriodic(Session& session, const typename Session::Buffer& buffer, qint64 count, const std::vector<T>& period)
{
    spreadBytes(session, buffer, count * sizeof(T), period.data(), period.size() * sizeof(T));
}

// Sets every bit, which is not a number in any precision.
template<typename Session>
void poison(Session& session, const typename Session::Buffer& buffer, qint64 bytes)
{
    fillPeriodic(session, buffer, bytes, std::vector<quint8>(32, 0xFF));
}

// Every element must be as in the period, bit for bit.
template<typename T, typename Session>
void expectPeriodic(Session& session, const QString& name, const typename Session::Buffer& buffer, qint64 count,
                    const std::vector<T>& period)
{
    if (Witness* witness = Witness::present())
        return witness->note({name, session.template read<T>(buffer, 1), count, period, period});
    const auto offset = findDifference(session, buffer, count * sizeof(T), period.data(), period.size() * sizeof(T));
    // Where the device finds nothing, the host still looks at the end for itself.
    const qint64 length = 32 / sizeof(T);
    const qint64 first = offset ? *offset / sizeof(T) : count - length;
    const std::vector<T> found = session.template read<T>(buffer, length, first);
    for (qint64 i = first; i < first + length; ++i) {
        if (found[i - first] != period[i % period.size()])
            failAt(name, i, count, period[i % period.size()], found[i - first]);
    }
    if (offset) {
        throw harness::Failure(Status::WrongResult, SavedText(Phrase::WrongOnDeviceOnly, name, first));
    }
}

// The job of kernels that together fill `count` elements of a buffer with this period.
template<typename T, typename Session>
harness::Job periodicJob(Session& session, const QList<typename Session::Kernel>& kernels, const QString& name,
                         const typename Session::Buffer& output, qint64 count, const std::vector<T>& period)
{
    return {.reset = [=, &session] { poison(session, output, count * sizeof(T)); },
            .launch = [=] { std::ranges::for_each(kernels, [](const auto& kernel) { kernel.enqueue(); }); },
            .check = [=, &session](int) { expectPeriodic(session, name, output, count, period); }};
}

// The job of a kernel whose `count` results repeat after `period`. Drivers may round differently, so the host
// judges the first period, and the rest must equal that.
template<typename T, typename Session>
harness::Job repeatingJob(Session& session, const typename Session::Kernel& kernel, const QString& name,
                          const typename Session::Buffer& results, qint64 count, qint64 period,
                          const std::function<void(const std::vector<T>&)>& judge)
{
    return {.reset = [=, &session] { poison(session, results, count * sizeof(T)); },
            .launch = [=] { kernel.enqueue(); },
            .check =
                [=, &session](int) {
                    const std::vector<T> first = session.template read<T>(results, std::min(count, period));
                    judge(first);
                    expectPeriodic(session, name, results, count, first);
                }};
}

// The same for kernels that are launched again and again: the host judges their first results once, and all later ones
// must equal those bit for bit.
template<typename T, typename Session>
harness::Job settledJob(Session& session, const QList<typename Session::Kernel>& kernels, const QString& name,
                        const typename Session::Buffer& results, qint64 count, const RoundedResults& period)
{
    harness::Job job = periodicJob(session, kernels, name, results, count, std::vector<T>());
    job.check = [=, &session, settled = std::make_shared<std::vector<T>>()](int) {
        std::vector<T> first;
        if (settled->empty()) {
            first = session.template read<T>(results, std::min<qint64>(count, std::ssize(period.expected)));
            period.judge(name, first);
        }
        expectPeriodic(session, name, results, count, settled->empty() ? first : *settled);
        if (settled->empty())
            *settled = std::move(first);
    };
    return job;
}

template<typename T = float, typename Session>
harness::Job roundedJob(Session& session, const typename Session::Kernel& kernel, const QString& name,
                        const typename Session::Buffer& results, qint64 count, const RoundedResults& period)
{
    return repeatingJob<T>(session, kernel, name, results, count, std::ssize(period.expected),
                           [=](const std::vector<T>& found) { period.judge(name, found); });
}

} // namespace clgauge::problems
