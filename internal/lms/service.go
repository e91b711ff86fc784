// Package lms connects the school to its learning platforms over LTI 1.3: it registers platforms, accepts launches, links
// accounts and courses, syncs rosters and sends grades. Its queues are in the database, and any server may process them.
package lms

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"foothold/internal/apperror"
	"foothold/internal/background"
	"foothold/internal/lti"
	"foothold/mastery"
	"foothold/models"
)

// pollInterval is how often the jobs look for work. With no connected course, each poll is one read.
const pollInterval = 15 * time.Second

// clientLifetime bounds how long a key that a platform has withdrawn stays in a client's cache.
const clientLifetime = time.Hour

// Service is the school's LTI tool. It is safe for concurrent use.
type Service struct {
	engine *mastery.Engine
	store  *models.Store

	// mutex guards key and clientsByPlatformID.
	mutex               sync.Mutex
	key                 *lti.Key
	clientsByPlatformID map[int64]cachedClient

	rosterSyncs singleflight.Group
	// gradesMutex guards derivationsByActivityID.
	gradesMutex             sync.Mutex
	derivationsByActivityID map[int64]derivation
}

type cachedClient struct {
	*lti.Client
	createdAt time.Time
}

// NewService returns a service that makes no background request until its Jobs run.
func NewService(engine *mastery.Engine) *Service {
	return &Service{engine: engine, store: engine.Store(), clientsByPlatformID: map[int64]cachedClient{}}
}

// Jobs returns the background jobs that a server must run.
func (s *Service) Jobs() []background.Job {
	return []background.Job{
		{Name: "sending grades to a learning platform", Run: s.SendGrades, Interval: pollInterval},
		{Name: "syncing rosters from a learning platform", Run: s.SyncRosters, Interval: pollInterval},
		{Name: "deleting expired LTI launches", Run: s.deleteExpiredLaunches, Interval: lti.LoginLifetime},
	}
}

// LoadKey returns the tool's key, which it generates and stores on first use.
func (s *Service) LoadKey(ctx context.Context) (*lti.Key, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.key != nil {
		return s.key, nil
	}
	encoded, err := s.store.Read(ctx).GetLTIKey()
	if errors.Is(err, apperror.ErrNotFound) {
		encoded, err = s.createKey(ctx)
	}
	if err == nil {
		s.key, err = lti.ParseKey(encoded)
	}
	return s.key, err
}

// createKey returns the stored key, which is another server's if that one was first.
func (s *Service) createKey(ctx context.Context) ([]byte, error) {
	generated, err := lti.GenerateKey()
	if err != nil {
		return nil, err
	}
	if err := s.store.Write(ctx, func(tx *models.Tx) error { return tx.CreateLTIKey(generated) }); err != nil {
		return nil, err
	}
	return s.store.Read(ctx).GetLTIKey()
}

// loadClient returns a client with the current settings of platformID.
func (s *Service) loadClient(ctx context.Context, platformID int64) (*lti.Client, error) {
	platform, err := s.store.Read(ctx).GetLTIPlatform(platformID)
	if err != nil {
		return nil, err
	}
	key, err := s.LoadKey(ctx)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	registration, now := BuildRegistration(platform), s.engine.Now()
	cached, isCached := s.clientsByPlatformID[platformID]
	if !isCached || now.Sub(cached.createdAt).Abs() > clientLifetime || !reflect.DeepEqual(cached.Registration, registration) {
		cached = cachedClient{lti.NewClient(registration, key, s.engine.Now), now}
		s.clientsByPlatformID[platformID] = cached
	}
	return cached.Client, nil
}
