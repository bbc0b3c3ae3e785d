// The probes of client-go with protobuf: list, sync or watch. They print what the runner's own probes print.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"syscall"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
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

	switch os.Args[1] {
	case "list":
		list(client)
	case "sync":
		heap, cpu := liveHeap(), cpuSeconds()
		informer := syncedInformer(client)
		cpu = cpuSeconds() - cpu
		fmt.Println(len(informer.GetStore().ListKeys()), cpu, liveHeap()-heap)
		runtime.KeepAlive(informer)
	case "watch":
		watch(syncedInformer(client))
	default:
		log.Fatal("no probe is called ", os.Args[1])
	}
}

func list(client *corev1.CoreV1Client) {
	heap, cpu := liveHeap(), cpuSeconds()
	pods, err := client.Pods("").List(context.Background(), metav1.ListOptions{})
	check(err)
	cpu = cpuSeconds() - cpu
	fmt.Println(len(pods.Items), cpu, liveHeap()-heap)
	runtime.KeepAlive(pods)
}

// What an informer factory makes, without the other kinds to compile.
func syncedInformer(client *corev1.CoreV1Client) cache.SharedIndexInformer {
	pods := cache.NewListWatchFromClient(client.RESTClient(), "pods", "", fields.Everything())
	informer := cache.NewSharedIndexInformer(pods, &v1.Pod{}, 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	go informer.Run(nil)
	cache.WaitForCacheSync(nil, informer.HasSynced)
	return informer
}

// Says that it is ready, and then waits for as many updates as there are pods.
func watch(informer cache.SharedIndexInformer) {
	pods, updates, done := len(informer.GetStore().ListKeys()), 0, make(chan struct{})
	handler, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(_, _ any) {
		if updates++; updates == pods {
			close(done)
		}
	}})
	check(err)
	cache.WaitForCacheSync(nil, handler.HasSynced)
	cpu := cpuSeconds()
	fmt.Println("ready")
	<-done
	fmt.Println(pods, cpuSeconds()-cpu, 0)
}
