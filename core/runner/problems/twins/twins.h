#pragma once

#include "core/runner/problems/stability/stresstest.h"
#include "core/runner/problems/twins/memory.h"
#include "core/runner/problems/twins/vectors.h"
#include "core/runner/problems/twins/workloads.h"

namespace clgauge::problems {

// Adds the tests that are the same under both APIs. See recipe.h for a Binding.
template<typename Binding>
void addTwinsOf(harness::Suite<typename Binding::Session>& suite)
{
    suite.template add<MemoryRead<Binding>>("bandwidth.read");
    suite.template add<MemoryWrite<Binding>>("bandwidth.write");
    suite.template add<VectorCopy<Binding, float>>("bandwidth.copy");
    suite.template add<LocalRead<Binding>>("bandwidth.local");
    suite.template add<VectorCopy<Binding, float>>("blas.scopy");
    suite.template add<VectorCopy<Binding, double>>("blas.dcopy");
    suite.template add<Axpy<Binding, float>>("blas.saxpy");
    suite.template add<Axpy<Binding, double>>("blas.daxpy");
    suite.template add<Dot<Binding, float>>("blas.sdot");
    suite.template add<Dot<Binding, double>>("blas.ddot");
    suite.template add<RadixSort<Binding>>("workload.sort");
    suite.template add<Fft<Binding>>("workload.fft");
    suite.template add<NBody<Binding>>("workload.nbody");
    suite.template add<ContendedAtomics<Binding>>("workload.atomics");
    suite.template add<Quantized<Binding>>("workload.quantized");
    addStressTestsOf<Binding>(suite);
}

} // namespace clgauge::problems
