#include "core/engine/catalogloader.h"

#include "core/engine/runnerprocess.h"
#include "core/model/error.h"

#include <QThread>

namespace clgauge {

Catalog loadCatalog()
{
    QList<TestInfo> tests;
    QString output;
    // On a thread of its own, since waiting for a runner dispatches the waiting thread's events.
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        RunnerProcess runner(QProcessEnvironment::systemEnvironment(), {});
        runner.send(protocol::ListTests{});
        const auto event = runner.next(QDeadlineTimer(std::chrono::seconds(20)));
        if (const auto* listed = std::get_if<protocol::Tests>(std::get_if<protocol::Reply>(&event)))
            tests = listed->tests;
        output = runner.takeOutput();
    }));
    thread->start();
    thread->wait();
    if (tests.isEmpty()) {
        throw Error(QCoreApplication::translate("Catalog", "clgauge-runner does not start. It must be in the same "
                                                           "folder as clgauge, and needs an OpenCL loader.\n%1")
                        .arg(output));
    }
    return Catalog(tests);
}

Catalog loadCatalogOrEmpty()
{
    try {
        return loadCatalog();
    } catch (const Error&) {
        return {};
    }
}

} // namespace clgauge
