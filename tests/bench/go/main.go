// Lists every pod with client-go and protobuf, and prints what the runner's own probes print.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"syscall"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func cpuSeconds() float64 {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// The second collection empties the pools that the first only marks.
func liveHeap() uint64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func main() {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	check(err)
	config.ContentType = "application/vnd.kubernetes.protobuf"
	client, err := corev1.NewForConfig(config)
	check(err)
	_, err = client.Namespaces().Get(context.Background(), "default", metav1.GetOptions{})
	check(err)

	heap, cpu := liveHeap(), cpuSeconds()
	pods, err := client.Pods("").List(context.Background(), metav1.ListOptions{})
	check(err)
	cpu = cpuSeconds() - cpu
	fmt.Println(len(pods.Items), cpu, liveHeap()-heap)
	runtime.KeepAlive(pods)
}
