#include "ui/share/pngencoder.h"

#include "ui/charts/pictures/png.h"

#include <QPromise>
#include <QThreadPool>

namespace clgauge {

PngEncoder::PngEncoder()
{
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_png = m_watcher.result();
        for (const std::function<void()>& action : std::exchange(m_waiting, {}))
            action();
    });
}

PngEncoder::~PngEncoder()
{
    m_watcher.cancel();
}

void PngEncoder::start(const QImage& image)
{
    const auto promise = std::make_shared<QPromise<QByteArray>>();
    m_png.reset();
    m_watcher.cancel();
    m_watcher.setFuture(promise->future());
    promise->start();
    QThreadPool::globalInstance()->start([promise, image] {
        if (!promise->isCanceled())
            promise->addResult(encodedPng(image));
        promise->finish();
    });
}

void PngEncoder::whenReady(const std::function<void()>& action)
{
    if (isReady())
        action();
    else
        m_waiting << action;
}

} // namespace clgauge
